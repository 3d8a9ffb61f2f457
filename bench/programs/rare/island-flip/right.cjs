const data = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m] = data;
const land = data.slice(2);

function neighbours(cell) {
  const result = [];
  if (cell >= m) result.push(cell - m);
  if (cell + m < n * m) result.push(cell + m);
  if (cell % m > 0) result.push(cell - 1);
  if (cell % m < m - 1) result.push(cell + 1);
  return result;
}

const label = new Int32Array(n * m);
const seen = new Array(n * m).fill(false);
const sizes = [0];
for (let start = 0; start < n * m; start++) {
  if (land[start] === 0 || seen[start]) continue;
  const island = [start];
  seen[start] = true;
  for (const cell of island) {
    label[cell] = sizes.length;
    for (const next of neighbours(cell)) {
      if (land[next] === 1 && !seen[next]) {
        seen[next] = true;
        island.push(next);
      }
    }
  }
  sizes.push(island.length);
}

let best = Math.max(...sizes);
for (let cell = 0; cell < n * m; cell++) {
  if (land[cell] === 1) continue;
  const around = new Set(neighbours(cell).map((next) => label[next]));
  let size = 1;
  for (const id of around) {
    size += sizes[id];
  }
  best = Math.max(best, size);
}
console.log(best);
