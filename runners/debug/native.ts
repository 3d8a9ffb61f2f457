/** gdb or lldb, for the languages that compile to machine code. */
import { relative } from 'node:path';
import { NoDebugger } from '../../model/subject.ts';
import type { DebugJob } from '../languages/language.ts';
import { runTool } from '../languages/tool.ts';
import { withLimits } from '../process/limits.ts';

/** The commands that stop a program at `entry`, with the file `input` as its standard input in every run. */
const DEBUGGERS = {
  gdb: (program: string, entry: string, input: string): string[] => [
    ...['gdb', '-q', '-ex', `set args < ${input}`],
    ...['-ex', `tbreak ${entry}`, '-ex', 'run', program],
  ],
  lldb: (program: string, entry: string, input: string): string[] => [
    ...['lldb', '-o', `settings set target.input-path ${input}`],
    ...['-o', `tbreak ${entry}`, '-o', 'run', program],
  ],
};

/** On macOS, gdb needs to be signed before it can run anything. */
const IN_ORDER = process.platform === 'darwin' ? (['lldb', 'gdb'] as const) : (['gdb', 'lldb'] as const);

export async function debugNative({ scope, launch, cwd, inputPath, listener }: DebugJob): Promise<void> {
  const { command, env, entry = 'main', buildByHand } = launch;
  for (const name of IN_ORDER) {
    if (!(await runTool(scope, [name, '--version'])).ok) continue;
    listener.tell(`${name} stops in ${entry}. n: next line, s: step in, p X: print, b LINE: break, c: go on, q: quit`);
    // The relative path has no character that a debugger's shell would read.
    const debugging = DEBUGGERS[name](command[0], entry, relative(cwd, inputPath));
    return scope.runInForeground(withLimits(debugging), { cwd, env, stdio: 'inherit' });
  }
  throw new NoDebugger(
    'neither gdb nor lldb was found: install one (apt install gdb, or xcode-select --install)',
    buildByHand && { build: buildByHand('debug.out'), run: ['./debug.out'] },
  );
}
