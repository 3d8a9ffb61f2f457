/** Brute forces for small inputs of the problems in described-catalogue.ts and described-own.ts. They use no search of theirs. */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const cellsOf = (grid) => grid.toArrays().flatMap((row, r) => row.map((value, c) => ({ h: 0, r, c, value })));
const gap = (a, b) => Math.abs(a.h - b.h) + Math.abs(a.r - b.r) + Math.abs(a.c - b.c);
const touches = (cell, others) => others.some((other) => gap(cell, other) === 1);
const holding = (cells, values) => cells.filter(({ value }) => values.includes(value));

/** The cells that are reached after 0, 1, 2, … steps through `open`. */
function rings(starts, open) {
  const found = [starts];
  for (let rest = open.filter((cell) => !starts.includes(cell)); ; ) {
    const next = rest.filter((cell) => touches(cell, found.at(-1)));
    if (next.length === 0) return found;
    rest = rest.filter((cell) => !next.includes(cell));
    found.push(next);
  }
}

function steps(start, goal, open) {
  const count = rings([start], open).findIndex((ring) => ring.includes(goal));
  return count < 0 ? Infinity : count;
}

function pieces(cells) {
  const first = rings(cells.slice(0, 1), cells).flat();
  return cells.length && 1 + pieces(cells.filter((cell) => !first.includes(cell)));
}

function countPaper(rows) {
  if (new Set(rows.flat()).size === 1) return [rows[0][0]];
  const halves = (items) => [items.slice(0, items.length / 2), items.slice(items.length / 2)];
  return halves(rows).flatMap((half) => [0, 1].flatMap((side) => countPaper(half.map((row) => halves(row)[side]))));
}

/** By the first word of a mistake's name. */
export const BRUTE_FORCES = {
  11660({ grid, x1, y1, x2, y2 }) {
    const rows = grid.toArrays();
    return x1.map((top, i) => sum(rows.slice(top - 1, x2[i]).flatMap((row) => row.slice(y1[i] - 1, y2[i])))).join('\n');
  },
  1012: ({ x, y }) => pieces(x.map((c, i) => ({ h: 0, r: y[i], c }))),
  2206({ grid }) {
    const cells = cellsOf(grid);
    const best = Math.min(...cells.map((broken) => steps(cells[0], cells.at(-1), [broken, ...holding(cells, '0')])));
    return best === Infinity ? -1 : best + 1;
  },
  7569({ grid }) {
    const cells = grid.flatMap((layer, h) => cellsOf(layer).map((cell) => ({ ...cell, h })));
    const days = rings(holding(cells, [1]), holding(cells, [0]));
    return days.flat().length < holding(cells, [0, 1]).length ? -1 : days.length - 1;
  },
  16236({ grid }) {
    const cells = cellsOf(grid);
    let [shark] = holding(cells, [9]);
    for (let [time, eaten] = [0, 0]; ; eaten++) {
      shark.value = 0;
      // To reach the size s takes 2 + 3 + … + (s − 1) fish.
      const size = Math.floor((1 + Math.sqrt(9 + 8 * eaten)) / 2);
      const isPrey = ({ value }) => value > 0 && value < size;
      const around = rings(
        [shark],
        cells.filter(({ value }) => value <= size),
      );
      const nearest = around.findIndex((ring) => ring.some(isPrey));
      if (nearest < 0) return time;
      shark = around[nearest].find(isPrey);
      time += nearest;
    }
  },
  2573({ grid }) {
    let ice = cellsOf(grid).filter(({ value }) => value > 0);
    let year = 0;
    for (; pieces(ice) === 1; year++) {
      const melt = (cell) => ({
        ...cell,
        value: cell.value - 4 + ice.filter((other) => gap(cell, other) === 1).length,
      });
      ice = ice.map(melt).filter(({ value }) => value > 0);
    }
    return ice.length > 0 ? year : 0;
  },
  2178({ grid }) {
    const open = holding(cellsOf(grid), '1');
    return steps(open[0], open.at(-1), open) + 1;
  },
  1520({ grid }) {
    const cells = cellsOf(grid);
    const ways = (cell) =>
      cell === cells.at(-1)
        ? 1
        : sum(cells.filter((next) => gap(cell, next) === 1 && next.value < cell.value).map(ways));
    return ways(cells[0]);
  },
  2630: ({ grid }) =>
    [0, 1].map((colour) => countPaper(grid.toArrays()).filter((own) => own === colour).length).join('\n'),
  harvest: ({ grid }) => String(cellsOf(grid).reduce((all, { value }) => all + BigInt(value), 0n)),
  commands({ grid, r, c, S }) {
    const free = holding(cellsOf(grid), '.').map((cell) => `${cell.r + 1} ${cell.c + 1}`);
    return [...S].reduce((place, letter) => {
      const [row, col] = place.split(' ').map(Number);
      const next = `${row + (letter === 'D') - (letter === 'U')} ${col + (letter === 'R') - (letter === 'L')}`;
      return free.includes(next) ? next : place;
    }, `${r} ${c}`);
  },
  belts({ M, grid, row, d, steps: counts }) {
    const shift = (line) => sum(counts.map((count, i) => (row[i] === line + 1) * (d[i] === 'L' ? count : -count)));
    return grid
      .toArrays()
      .map((letters, line) => letters.map((_, col) => letters.at((col + shift(line)) % M)).join(''))
      .join('\n');
  },
  // The highest comes first here, which only `answers in any order` accepts.
  peaks({ height, country }) {
    const cells = cellsOf(height).sort((a, b) => b.value - a.value);
    const higher = (cell, place) =>
      cells.slice(0, place).filter(({ r, c }) => country.at(r, c) === country.at(cell.r, cell.c));
    return cells
      .filter((cell, place) => !touches(cell, higher(cell, place)))
      .map(({ r, c }) => `${r} ${c}`)
      .join('\n');
  },
  // Rounded, which only `answers within` accepts.
  towers({ a, b, x, y }) {
    const towers = x.map((r, i) => ({ h: 0, r, c: y[i] }));
    return sum(towers.map((tower) => (gap(tower, towers[a - 1]) + gap(tower, towers[b - 1])) / x.length)).toFixed(7);
  },
  keys({ grid }) {
    const cells = cellsOf(grid);
    const [start, exit, key] = [...'SEk'].map((symbol) => holding(cells, symbol)[0]);
    const [locked, open] = [holding(cells, '.SEk'), holding(cells, '.SEkK')];
    return String(Math.min(steps(start, exit, locked), steps(start, key, locked) + steps(key, exit, open)));
  },
};
