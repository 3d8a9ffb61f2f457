const [n, m, r, c, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(cells.slice((r - 1) * m, (r - 1) * m + Math.min(c, 2)).reduce((a, b) => a + b));
