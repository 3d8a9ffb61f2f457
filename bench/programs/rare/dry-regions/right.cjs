const data = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [n, m] = data;
const height = data.slice(2);
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function countRegions(level) {
  const seen = new Uint8Array(n * m);
  let regions = 0;
  for (let start = 0; start < n * m; start++) {
    if (seen[start] || height[start] <= level) continue;
    regions++;
    seen[start] = 1;
    const stack = [start];
    while (stack.length > 0) {
      const cell = stack.pop();
      for (let d = 0; d < 4; d++) {
        const r = Math.floor(cell / m) + DR[d];
        const c = (cell % m) + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        const next = r * m + c;
        if (!seen[next] && height[next] > level) {
          seen[next] = 1;
          stack.push(next);
        }
      }
    }
  }
  return regions;
}

const highest = Math.max(...height);
let best = 0;
for (let level = 0; level < highest; level++) {
  best = Math.max(best, countRegions(level));
}
console.log(best);
