const [n, m, ...map] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const queue = [[0, 0, 0, 1]];
const seen = new Set(['0 0 0']);
let length = -1;
for (const [row, col, broken, steps] of queue) {
  if (row === n - 1 && col === m - 1) {
    length = steps;
    break;
  }
  for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
    const now = broken + Number(map[r]?.[c]);
    if (now <= 1 && !seen.has(`${r} ${c} ${now}`)) {
      seen.add(`${r} ${c} ${now}`);
      queue.push([r, c, now, steps + 1]);
    }
  }
}
console.log(length);
