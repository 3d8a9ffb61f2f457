/** The judge's large stack, or as much of it as the hard limit allows. Memory is watched, never limited here. */
const RAISE_STACK = 'ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)" 2>/dev/null; ulimit -c 0; exec "$@"';

/** A program's command, under the limits that the system sets for it. */
export const withLimits = (command: readonly string[]): string[] => ['/bin/sh', '-c', RAISE_STACK, 'sh', ...command];
