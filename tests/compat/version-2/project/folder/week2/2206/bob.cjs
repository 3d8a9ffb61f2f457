const [n, m] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(n + m - 1);
