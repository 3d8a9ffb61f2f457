import { EXIT } from './output.ts';

/** npm passes on the Ctrl-C that the terminal has already sent, so a second one at once means nothing. */
const ECHO_TIME = 1000;

/** Aborts on Ctrl-C or a request to end. A later one exits at once; processes and folders still go. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  let first = Infinity;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      if (performance.now() - first > ECHO_TIME) process.exit(EXIT.interrupted);
      first = Math.min(first, performance.now());
      controller.abort();
    });
  }
  return controller.signal;
}
