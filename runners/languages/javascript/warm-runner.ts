/**
 * The warm runner for JavaScript: the program's modules run anew for each case, which ends when the event loop has
 * nothing left to do. The protocol is in runners/program/warm-runner.ts.
 */
import { Context, RESETS } from './context.ts';
import { giveUpIfSharedChanged } from './guards.ts';
import { type CaseUsage, startMeter, startQuickMeter } from './meter.ts';
import { receiveCase, report } from './protocol.ts';
import { type Sandbox, sandboxFor } from './shims.ts';
import { MAIN } from './user-modules.ts';
import { compileMain, runMain } from './warm-modules.ts';

const main = compileMain(process.argv[2]);
let context = new Context();
let current: Sandbox | undefined;
let stopMeter: () => CaseUsage;

function endCase(sandbox: Sandbox): void {
  const status = sandbox.finish();
  const usage = stopMeter();
  current = undefined;
  giveUpIfSharedChanged();
  context = context.next();
  report(status, usage);
}

function nextCase(): void {
  if (current) endCase(current);
  receiveCase();
  current = sandboxFor(MAIN);
  context.enter(current.globals);
  stopMeter = RESETS ? startQuickMeter() : startMeter();
  setImmediate(goOnIfDone);
  runMain(main, context, current.builtin);
}

/** To let the event loop run empty costs more than a small case, so that is left to cases that wait for something. */
function goOnIfDone(): void {
  const pending = process.getActiveResourcesInfo();
  if (pending.length === 0) nextCase();
  else if (pending.every((kind) => kind === 'Immediate')) setImmediate(goOnIfDone);
}

process.on('uncaughtException', (thrown) => (current ? current.fail(thrown) : process.exit(1)));
process.on('beforeExit', () => setImmediate(nextCase));
