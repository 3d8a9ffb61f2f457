import { fileURLToPath } from 'node:url';
import { withInput } from '../../debug/session.ts';
import { withLimits } from '../../process/limits.ts';
import type { DebugJob } from '../language.ts';

const DEBUGGER = fileURLToPath(new URL('./debugger.py', import.meta.url));

export function debugPython({ scope, launch, cwd, inputPath, listener }: DebugJob): Promise<void> {
  const { command, env, entry = `${command.at(-1)}:<module>` } = launch;
  listener.tell('n: next line, s: step in, p X: print, b LINE: break, c: go on, q: quit');
  // The terminal becomes descriptor 3, from which pdb reads its commands.
  return withInput(inputPath, (input) =>
    scope.runInForeground(withLimits(command.toSpliced(-1, 0, DEBUGGER, entry)), { cwd, env, stdio: [input, 1, 2, 0] }),
  );
}
