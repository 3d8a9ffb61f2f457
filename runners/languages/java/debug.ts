import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NoDebugger } from '../../../model/subject.ts';
import { attachToProgram } from '../../debug/session.ts';
import type { DebugJob } from '../language.ts';
import { runTool } from '../tool.ts';

const AGENT = '-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:0';

/** `fileName` is what the compiler called the source. */
export async function debugInJdb(job: DebugJob, packageName: string, fileName: string): Promise<void> {
  const { scope, source, launch, cwd } = job;
  if (!(await runTool(scope, ['jdb', '-version'])).ok)
    throw new NoDebugger('jdb was not found: put the bin folder of your JDK in PATH');
  // jdb looks in its folder for the commands to start with, and for a source by its package and that name.
  const home = join(cwd, ...packageName.split('.'));
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, fileName), source.text);
  // It reads that file before it hears that the program waits, so the user has to type the first `cont`.
  writeFileSync(join(cwd, 'jdb.ini'), `stop in ${launch.entry}\n`);
  await attachToProgram(job, [AGENT], {
    listening: /Listening for transport dt_socket at address: (\d+)\s/,
    debuggerAt: (port) => ['jdb', '-sourcepath', '.', '-attach', `127.0.0.1:${port}`],
    help: `type cont to reach ${launch.entry}. Then: next, step, print X, stop at CLASS:LINE, cont, quit`,
  });
}
