/**
 * The warm runner for JavaScript: each case gets a new `vm` context, and ends when the event loop has nothing
 * left to do. The protocol is in runners/program/warm-runner.ts.
 */
import { closeSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import vm from 'node:vm';
import { endCase, giveUpIfSharedChanged, REQUESTS } from './guards.ts';
import { type CaseUsage, startMeter } from './meter.ts';
import { type Sandbox, sandboxFor } from './shims.ts';
import { MAIN } from './user-modules.ts';
import { compileMain, runMain } from './warm-modules.ts';

const LENGTH_DIGITS = 8;
const inputPath = process.env.GRIDPROOF_INPUT ?? '';
const main = compileMain(process.argv[2]);
const inputFd = openSync(inputPath, 'r+');
let current: Sandbox | undefined;
let stopMeter: () => CaseUsage;

function receive(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let done = 0; done < length; ) {
    const count = readSync(REQUESTS, bytes, done, length - done, null);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

/** Node cannot rewind a descriptor, but a file that is opened takes the lowest free one. */
function replaceInput(input: Buffer): void {
  ftruncateSync(inputFd, writeSync(inputFd, input, 0, input.length, 0));
  try {
    closeSync(0);
  } catch {
    // A stream of the last case's has closed it already.
  }
  if (openSync(inputPath, 'r') !== 0) process.exit(1);
}

function startCase(): void {
  const input = receive(Number(receive(LENGTH_DIGITS).toString()));
  replaceInput(input);
  current = sandboxFor(MAIN);
  // A plain global object, where Node offers one, makes `Math` and the like as quick as they are outside.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  Object.assign(context, current.globals, { global: context });
  stopMeter = startMeter();
  runMain(main, context, current.builtin);
}

process.on('uncaughtException', (thrown) => (current ? current.fail(thrown) : process.exit(1)));

process.on('beforeExit', () => {
  if (current) {
    const status = current.finish();
    const usage = stopMeter();
    current = undefined;
    giveUpIfSharedChanged();
    endCase(status, usage);
  }
  setImmediate(startCase);
});
