// Quadtree compression. Wrong: it merges any four equal quarters, not only four equal digits.
const [size, ...image] = require('node:fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');

function compress(top, left, side) {
  if (side === 1) return image[top][left];
  const half = side / 2;
  const quarters = [0, 1, 2, 3].map((q) => compress(top + (q >> 1) * half, left + (q & 1) * half, half));
  return quarters.every((code) => code === quarters[0]) ? quarters[0] : `(${quarters.join('')})`;
}

console.log(compress(0, 0, Number(size)));
