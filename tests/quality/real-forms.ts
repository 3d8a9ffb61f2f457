/** Problems from coding tests whose inputs need nested forms. Each has a solution with a switch for one realistic slip. */
import { SIDES, total } from './described-search.ts';

const triangle = {
  name: 'Baekjoon 1932: the greater neighbour is always taken',
  input: `N
    N lines as i: (x)*i
    1 <= N <= 500
    0 <= x <= 9999`,
  solve({ x }, isWrong) {
    if (!isWrong)
      return x.reduceRight((below, row) => row.map((own, at) => own + Math.max(below[at], below[at + 1])))[0];
    let at = 0;
    return total(x.map((row) => row[row[at + 1] > row[at] ? ++at : at]));
  },
  least: ['3\n0\n0 0\n0 0 1\n', '3\n0\n0 0\n0 1 0\n'],
};

const dungeon = {
  name: 'Baekjoon 6593: no step leads to the layer before',
  input: `cases until 0 0 0
    L R C
    grid L x R x C of ".#SE"
    blank line after each layer
    1 <= L, R, C <= 30
    count(S) = 1
    count(E) = 1`,
  solve({ grid }, isWrong) {
    const cells = grid.map((layer) => layer.toArrays());
    const steps = [...SIDES.map((step) => [0, ...step]), [1, 0, 0], ...(isWrong ? [] : [[-1, 0, 0]])];
    const queue = cells.flatMap((rows, l) =>
      rows.flatMap((row, r) => (row.includes('S') ? [[l, r, row.indexOf('S'), 0]] : [])),
    );
    for (const [l, r, c, minutes] of queue) {
      for (const [up, down, across] of steps) {
        const row = cells[l + up]?.[r + down];
        if (row?.[c + across] === 'E') return `Escaped in ${minutes + 1} minute(s).`;
        if (row?.[c + across] !== '.') continue;
        row[c + across] = '#';
        queue.push([l + up, r + down, c + across, minutes + 1]);
      }
    }
    return 'Trapped!';
  },
  least: ['2 1 1\nE\n\nS\n\n0 0 0\n'],
};

const sums = {
  name: 'Baekjoon 11658: a change goes into the tree, but not into the table',
  input: `N M
    grid N x N of 1..1000
    M lines: 0 x y c | 1 x1 y1 x2 y2
    1 <= N <= 1024
    1 <= M <= 100000
    1 <= c <= 1000
    (x, y) is a cell
    (x1, y1) is a cell
    (x2, y2) is a cell
    x1 <= x2
    y1 <= y2`,
  solve({ N, grid, lines }, isWrong) {
    const tree = new Float64Array((N + 1) ** 2);
    function add(x, y, change) {
      for (let r = x; r <= N; r += r & -r) for (let c = y; c <= N; c += c & -c) tree[r * (N + 1) + c] += change;
    }
    function upTo(x, y) {
      let sum = 0;
      for (let r = x; r > 0; r -= r & -r) for (let c = y; c > 0; c -= c & -c) sum += tree[r * (N + 1) + c];
      return sum;
    }
    for (const [cell, value] of grid.cells.entries()) add(1 + Math.floor(cell / N), 1 + (cell % N), value);
    const answers = lines.flatMap(([sort, x, y, a, b]) => {
      if (sort === 1) return upTo(a, b) - upTo(x - 1, b) - upTo(a, y - 1) + upTo(x - 1, y - 1);
      add(x, y, a - grid.at(x - 1, y - 1));
      if (!isWrong) grid.cells[(x - 1) * N + y - 1] = a;
      return [];
    });
    return answers.join('\n');
  },
  least: ['1 3\n1\n0 1 1 2\n0 1 1 1\n1 1 1 1 1\n'],
};

const seats = {
  name: 'Baekjoon 21608: an empty seat counts as much as a friend',
  input: `N
    students: N*N lines: s a b c d
    3 <= N <= 20
    1 <= s, a, b, c, d <= N*N
    s distinct
    s, a, b, c, d all different`,
  solve({ N, students }, isWrong) {
    const room = Array(N * N).fill(0);
    const beside = (seat) =>
      SIDES.map(([down, across]) => [Math.floor(seat / N) + down, (seat % N) + across])
        .filter((place) => place.every((line) => line >= 0 && line < N))
        .map(([row, col]) => room[row * N + col]);
    const friends = (seat, liked) => beside(seat).filter((other) => liked.includes(other)).length;
    for (const [student, ...liked] of students) {
      const scores = room.map((own, seat) =>
        own ? -1 : (isWrong ? 1 : 5) * friends(seat, liked) + friends(seat, [0]),
      );
      room[scores.indexOf(Math.max(...scores))] = student;
    }
    return total(students.map(([student, ...liked]) => Math.floor(10 ** (friends(room.indexOf(student), liked) - 1))));
  },
  shows: /^3\n(\d( \d){4}\n){9}$/,
};

const circuits = {
  name: 'Baekjoon 2645: a wire that runs up or to the left is not drawn',
  input: `n
    a b c d
    k
    M
    M lines: p (r s)*p
    2 <= n <= 50
    2 <= k <= 60
    1 <= M <= 10
    2 <= p <= 10
    (a, b) is a cell of n x n
    (c, d) is a cell of n x n
    (a, b) != (c, d)
    (r, s) is a cell of n x n
    (r, s) turns at right angles`,
  solve({ n, a, b, c, d, k, r, s }, isWrong) {
    const prices = Array.from({ length: n + 1 }, () => Array(n + 1).fill(1));
    for (const [wire, rows] of r.entries()) {
      for (let to = 1; to < rows.length; to++) {
        const [down, across] = [rows, s[wire]].map((line) =>
          line.slice(to - 1, to + 1).sort((x, y) => (isWrong ? 0 : x - y)),
        );
        for (let row = down[0]; row <= down[1]; row++) prices[row].fill(k, across[0], across[1] + 1);
      }
    }
    const costs = prices.map((row) => row.map(() => Infinity));
    costs[a][b] = prices[a][b];
    const queue = [[a, b]];
    for (const [row, col] of queue) {
      for (const [y, x] of SIDES.map(([down, across]) => [row + down, col + across])) {
        if (y < 1 || x < 1 || y > n || x > n || costs[row][col] + prices[y][x] >= costs[y][x]) continue;
        costs[y][x] = costs[row][col] + prices[y][x];
        queue.push([y, x]);
      }
    }
    return costs[c][d];
  },
  shows: /^2\n\d \d \d \d\n2\n1\n2( \d){4}\n$/,
};

const lakes = {
  name: 'Codeforces 1829E: lakes that touch at a corner are joined',
  input: `t cases
    n m
    grid n x m of 0..1000
    1 <= t <= 10^4
    1 <= n, m <= 1000
    sum(n * m) <= 10^6`,
  solve({ n, m, grid: { cells } }, isWrong) {
    const steps = isWrong ? [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]] : SIDES;
    let greatest = 0;
    for (const first of cells.keys()) {
      let volume = 0;
      for (const stack = cells[first] > 0 ? [first] : []; stack.length > 0; ) {
        const cell = stack.pop();
        volume += cells[cell];
        cells[cell] = 0;
        for (const [down, across] of steps) {
          const [row, col] = [Math.floor(cell / m) + down, (cell % m) + across];
          if (row >= 0 && row < n && col >= 0 && col < m && cells[row * m + col] > 0) stack.push(row * m + col);
        }
      }
      greatest = Math.max(greatest, volume);
    }
    return greatest;
  },
  least: ['1\n2 2\n0 1\n1 0\n'],
};

const search = {
  name: 'LeetCode 74: the row is found by dividing by the number of rows',
  input: `call searchMatrix(matrix, target)
    matrix: grid m x n of -10000..10000
    target
    1 <= m, n <= 100
    -10^4 <= target <= 10^4
    cells increasing`,
  solve({ matrix, target, m, n }, isWrong) {
    for (let [low, high] = [0, m * n - 1]; low <= high; ) {
      const middle = (low + high) >> 1;
      const value = matrix.at(Math.floor(middle / (isWrong ? m : n)), middle % n);
      if (value === target) return true;
      if (value < target) low = middle + 1;
      else high = middle - 1;
    }
    return false;
  },
  least: ['[[-1,0]]\n0\n', '[[-1],[0]]\n0\n'],
};

const exits = {
  name: 'LeetCode 1926: the entrance is not marked, so it counts as an exit after two steps',
  input: `call nearestExit(maze, [r, c])
    maze: grid m x n of ".+"
    r c
    1 <= m, n <= 100
    (r, c) is a cell from 0
    (r, c) holds .`,
  solve({ maze, m, n, r, c }, isWrong) {
    const cells = maze.toArrays();
    if (!isWrong) cells[r][c] = '+';
    const queue = [[r, c, 0]];
    for (const [row, col, steps] of queue) {
      for (const [y, x] of SIDES.map(([down, across]) => [row + down, col + across])) {
        if (cells[y]?.[x] !== '.') continue;
        if (y === 0 || x === 0 || y === m - 1 || x === n - 1) return steps + 1;
        cells[y][x] = '+';
        queue.push([y, x, steps + 1]);
      }
    }
    return -1;
  },
  // A cell that is no exit needs three rows and three columns.
  size: 9,
};

const walk = {
  name: 'Programmers 172928: only the end of a move is looked at',
  input: `call solution(park as strings, routes as strings)
    park: grid H x W of "OXS"
    routes: K lines: op n
    3 <= H, W <= 50
    1 <= K <= 50
    count(S) = 1
    op is one of N S W E
    1 <= n <= 9`,
  solve({ park, routes }, isWrong) {
    const start = park.toArrays().flat().indexOf('S');
    let place = [Math.floor(start / park.cols), start % park.cols];
    for (const [op, n] of routes) {
      const [down, across] = { N: [-1, 0], S: [1, 0], W: [0, -1], E: [0, 1] }[op];
      const way = Array.from({ length: n }, (_, step) => [
        place[0] + down * (step + 1),
        place[1] + across * (step + 1),
      ]);
      if (way.slice(isWrong ? -1 : 0).every((cell) => (park.at(...cell) ?? 'X') !== 'X')) place = way.at(-1);
    }
    return place;
  },
  shows: /^\[("[OXS]{3}",?){3}\]\n\["[NSWE] 2"\]\n$/,
};

export const REAL_FORMS = [triangle, dungeon, sums, seats, circuits, lakes, search, exits, walk];
