const [n, m, ...board] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const touches = board.map((_, cell) => Number(cell === 0));
let hours = -1;
for (let air = [0]; air.length > 0; hours++) {
  const melted = [];
  for (const cell of air) {
    for (const next of [cell - m, cell + m, cell - 1, cell + 1]) {
      if (next >= 0 && next < n * m && ++touches[next] === 1 + board[next]) (board[next] ? melted : air).push(next);
    }
  }
  air = melted;
}
console.log(hours);
