const [n, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const code = (top, left, side) => {
  if (side === 1) return rows[top][left];
  const half = side / 2;
  const parts = [0, 1, 2, 3].map((part) => code(top + (part >> 1) * half, left + (part & 1) * half, half));
  return side === 2 && new Set(parts).size === 1 ? parts[0] : `(${parts.join('')})`;
};
console.log(code(0, 0, Number(n)));
