/** What the debuggers of all languages share. A debugger has the terminal, and the program reads its input from a file. */
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { GridproofError } from '../../model/error.ts';
import type { DebugListener } from '../../model/subject.ts';
import type { DebugJob } from '../languages/language.ts';
import { withLimits } from '../process/limits.ts';
import { killGroup, type Scope } from '../process/scope.ts';

/** How to join a program that waits for its debugger at an address. */
export interface Attachment {
  /** Finds the address in what the program prints. */
  readonly listening: RegExp;
  debuggerAt(address: string): readonly string[];
  /** The first commands to know. */
  readonly help: string;
}

/** Calls `use` with a descriptor of the input's file. */
export async function withInput(path: string, use: (fd: number) => Promise<void>): Promise<void> {
  const fd = openSync(path, 'r');
  try {
    await use(fd);
  } finally {
    closeSync(fd);
  }
}

/** `start` runs the program until it ends, and hands on what it prints. This ends when the debugger does. */
export async function attach(
  scope: Scope,
  { listening, debuggerAt, help }: Attachment,
  { tell, onOutput }: DebugListener,
  start: (onText: (text: string) => void) => Promise<unknown>,
  cwd?: string,
): Promise<void> {
  const address = await new Promise<string>((resolve, reject) => {
    let before: string | undefined = '';
    const onText = (text: string): void => {
      onOutput(text, 'log');
      if (before === undefined) return;
      before += text;
      const found = listening.exec(before)?.[1];
      if (!found) return;
      before = undefined;
      resolve(found);
    };
    start(onText).then(() => reject(new GridproofError('the program ended before a debugger could join it')), reject);
  });
  tell(help);
  await scope.runInForeground(debuggerAt(address), { cwd, stdio: 'inherit' });
}

/** Starts a program with `flags` that make its runtime wait for a debugger, and joins it with that. */
export function attachToProgram(
  { scope, launch, cwd, inputPath, listener }: DebugJob,
  flags: readonly string[],
  attachment: Attachment,
): Promise<void> {
  return withInput(inputPath, async (input) => {
    const command = withLimits(launch.command.toSpliced(1, 0, ...flags));
    const child = scope.spawn(command, { cwd, env: launch.env, stdio: [input, 'pipe', 'pipe'] });
    const start = (onText: (text: string) => void): Promise<unknown> => {
      for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', onText);
      return once(child, 'close');
    };
    await attach(scope, attachment, listener, start, cwd).finally(() => killGroup(child));
  });
}
