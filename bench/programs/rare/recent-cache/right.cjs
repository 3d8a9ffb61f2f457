const lines = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const [capacity, count] = lines[0].split(' ').map(Number);
const cache = new Map();

function get(key) {
  if (!cache.has(key)) {
    return -1;
  }
  const value = cache.get(key);
  cache.delete(key);
  cache.set(key, value);
  return value;
}

function put(key, value) {
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > capacity) {
    const oldest = cache.keys().next().value;
    cache.delete(oldest);
  }
}

const output = [];
for (let i = 1; i <= count; i++) {
  const [kind, key, value] = lines[i].split(' ').map(Number);
  if (kind === 1) {
    put(key, value);
  } else {
    output.push(get(key));
  }
}
output.push(cache.size);
console.log(output.join('\n'));
