/** No file that a program writes can grow beyond this. Its standard streams are files too, and need the room. */
export const FILE_LIMIT = 256 * 1024 * 1024;
/** `ulimit -f` counts in blocks of this size. */
const BLOCK = 512;

/** The judge's large stack, or as much of it as the hard limit allows. Memory is watched, never limited here. */
const RAISE_STACK = 'ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)" 2>/dev/null';
const SCRIPT = `${RAISE_STACK}; ulimit -c 0; ulimit -f ${FILE_LIMIT / BLOCK} 2>/dev/null; exec "$@"`;

/** A program's command, under the limits that the system sets for it. */
export const withLimits = (command: readonly string[]): string[] => ['/bin/sh', '-c', SCRIPT, 'sh', ...command];
