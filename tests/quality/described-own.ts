/** Mistakes, as in described-catalogue.ts, in problems with the forms of a description that the catalogue lacks. */
import { cellsWhere, distances, SIDES, total } from './described-search.ts';

const STEPS = { U: SIDES[0], L: SIDES[1], R: SIDES[2], D: SIDES[3] };

const harvest = {
  name: 'harvest: a sum overflows 32 bits',
  input: `N M
    grid N x M of 0..1000000000
    1 ≤ N, M ≤ 1,000
    N × M ≤ 10^5`,
  solve: ({ grid }, isWrong) => (isWrong ? total(grid.cells) | 0 : total(grid.cells)),
  // Two cells hold at most 2,000,000,000.
  size: { cells: 3, marks: 3 },
  expected: String(2 ** 31),
};

const commands = {
  name: 'commands: a wall ends the walk instead of one step',
  input: `cases until end
    N M r c
    grid N x M of ".#"
    S
    blank line
    2 <= N, M <= 30
    (r, c) is a cell
    (r, c) holds .
    (r, c) != (1, 1)
    S is a word of "UDLR"
    1 <= length(S) <= 100`,
  solve({ grid, r, c, S }, isWrong) {
    let [row, col] = [r - 1, c - 1];
    for (const [down, across] of [...S].map((letter) => STEPS[letter])) {
      const cell = grid.at(row + down, col + across);
      if (cell === '.') [row, col] = [row + down, col + across];
      else if (cell === '#' && isWrong) break;
    }
    return `${row + 1} ${col + 1}`;
  },
  // One letter meets the wall, and one more moves.
  size: { cells: 4, marks: 1 },
  shows: /\n[UDLR]{2}\n\n$/,
};

const belts = {
  name: 'belts: a shift to the right of more than the width',
  input: `N M K
    grid N x M of "a-z"
    moves: K lines: row d steps
    2 <= N, M <= 100
    1 <= K < min(2500, N*M)
    1 <= row <= N
    d is one of L R
    1 <= steps <= 10^9`,
  solve({ M, grid, moves }, isWrong) {
    const rows = grid.toArrays();
    for (const [row, d, steps] of moves) {
      const cut = d === 'L' ? steps % M : M - (isWrong ? steps : steps % M);
      rows[row - 1] = [...rows[row - 1].slice(cut), ...rows[row - 1].slice(0, cut)];
    }
    return rows.map((row) => row.join('')).join('\n');
  },
  // `slice` counts from the end up to twice the width, and 5 is the first odd shift past that.
  least: ['2 2 1\nab\naa\n1 R 5\n', '2 2 1\nba\naa\n1 R 5\n'],
};

const peaks = {
  name: 'peaks: neighbours of another country are compared too',
  input: `N M K
    height: grid N x M of 1..1000000
    country: grid N x M of 1..K
    1 <= N, M <= 100
    1 <= K <= max(2, N*M / 2)
    cells distinct in height
    answers in any order`,
  solve({ height, country }, isWrong) {
    const isRival = (r, c, row, col) => isWrong || country.at(row, col) === country.at(r, c);
    const isPeak = (own, r, c) =>
      !SIDES.some(([down, across]) => height.at(r + down, c + across) > own && isRival(r, c, r + down, c + across));
    return cellsWhere(height.toArrays(), isPeak)
      .map((cell) => cell.join(' '))
      .join('\n');
  },
  // Two cells of two countries.
  shows: /^(1 2|2 1) 2\n(1\s2|2\s1)\n(1\s2|2\s1)\n$/,
};

const towers = {
  name: 'towers: the mean distance is rounded down',
  input: `N a b
    P (x y)*P
    2 <= N <= 1000
    2 <= P <= 50
    1 <= a, b <= P
    a != b
    (x, y) is a cell of N x N
    (x, y) distinct
    answers within 1e-6`,
  solve({ a, b, x, y }, isWrong) {
    const away = (to) => total(x.map((_, i) => Math.abs(x[i] - x[to - 1]) + Math.abs(y[i] - y[to - 1])));
    const mean = (away(a) + away(b)) / x.length;
    return isWrong ? Math.floor(mean) : mean;
  },
  // With two towers the sum is twice their distance, which 2 divides.
  shows: /^2 (1 2|2 1)\n3( [12]){6}\n$/,
};

const keys = {
  name: 'keys: a door opens without its key',
  input: `N M
    grid N x M of ".#SEkK"
    1 <= N, M <= 200
    count(S) = 1
    count(E) = 1
    count(k) = 1
    count(K) <= 3`,
  solve({ grid }, isWrong) {
    const map = grid.toArrays();
    const [start, [row, col], key] = [...'SEk'].map((symbol) => cellsWhere(map, (cell) => cell === symbol)[0]);
    const locked = distances(map, [start], (cell) => cell !== '#' && (isWrong || cell !== 'K'));
    const open = distances(map, [key], (cell) => cell !== '#');
    return String(Math.min(locked[row][col], locked[key[0]][key[1]] + open[row][col]));
  },
  // The three markers and a door.
  size: { cells: 4, marks: 4 },
};

export const OWN_MISTAKES = [harvest, commands, belts, peaks, towers, keys];
