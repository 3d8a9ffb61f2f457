// Loaded with `node --import`, it ends standard output with a line that gives the process's peak memory in megabytes.
import { writeSync } from 'node:fs';

process.on('exit', () => writeSync(1, `\n${Math.round(process.resourceUsage().maxRSS / 1024)}`));
