const [n, m, r, c, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(cells.slice((r - 1) * m, (r - 1) * m + c).reduce((a, b) => a + b));
