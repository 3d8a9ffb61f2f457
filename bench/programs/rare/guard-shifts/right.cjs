const data = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const n = data[0];
const events = [];
for (let i = 0; i < n; i++) {
  events.push({ time: data[1 + 2 * i], change: 1 });
  events.push({ time: data[2 + 2 * i], change: -1 });
}
events.sort((a, b) => a.time - b.time || b.change - a.change);

let watching = 0;
let most = 0;
let since = null;
let longest = 0;
for (const { time, change } of events) {
  if (since === null) {
    since = time;
  }
  watching += change;
  most = Math.max(most, watching);
  if (watching === 0) {
    longest = Math.max(longest, time - since);
    since = null;
  }
}
console.log(`${most} ${longest}`);
