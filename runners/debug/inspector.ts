/** Node's inspector, for JavaScript and TypeScript. It listens on this machine only, at a port that is free. */
import type { DebugJob } from '../languages/language.ts';
import { type Attachment, attachToProgram } from './session.ts';

const HOST = '127.0.0.1';

export const INSPECTOR: Attachment = {
  listening: /Debugger listening on ws:\/\/([\d.]+:\d+)\//,
  debuggerAt: (address) => [process.execPath, 'inspect', address],
  help: 'n: next line, s: step in, exec X: print, sb(LINE): break, c: go on, .exit: quit',
};

export const debugScript = (job: DebugJob): Promise<void> =>
  attachToProgram(job, [`--inspect-brk=${HOST}:0`], INSPECTOR);

/** Waits until a debugger joins this process, and has it stop at the next call of a function. */
export async function stopAtCallOf(solve: unknown): Promise<void> {
  const { open, Session } = await import('node:inspector/promises');
  open(0, HOST, true);
  const session = new Session();
  session.connect();
  // The inspector can reach an object only through an expression.
  Object.assign(globalThis, { gridproofSolver: solve });
  await session.post('Debugger.enable');
  const { result } = await session.post('Runtime.evaluate', { expression: 'gridproofSolver' });
  await session.post('Debugger.setBreakpointOnFunctionCall', { objectId: result.objectId });
}
