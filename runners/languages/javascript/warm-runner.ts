/**
 * The warm runner for JavaScript: each case gets a new `vm` context, and ends when the event loop has nothing
 * left to do. The protocol is in runners/program/warm-runner.ts.
 */
import { closeSync, ftruncateSync, openSync, readFileSync, readSync, writeSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import vm from 'node:vm';
import { type Sandbox, sandboxFor, writeAll } from './shims.ts';

const REQUESTS = 3;
const LENGTH_DIGITS = 8;
const { GRIDPROOF_MARK: mark, GRIDPROOF_INPUT: inputPath = '' } = process.env;
const file = resolve(process.argv[2]);
const source = readFileSync(file, 'utf8').replace(/^#!.*/, '');
const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
  filename: file,
});
const inputFd = openSync(inputPath, 'r+');
let current: Sandbox | undefined;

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
  closeSync(0);
  if (openSync(inputPath, 'r') !== 0) process.exit(1);
}

function startCase(): void {
  const input = receive(Number(receive(LENGTH_DIGITS).toString()));
  replaceInput(input);
  current = sandboxFor(file, input);
  // A plain global object, where Node offers one, makes `Math` and the like as quick as they are outside.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  Object.assign(context, current.globals, { global: context });
  const { module, require } = current;
  script.runInContext(context).call(module.exports, module.exports, require, module, file, dirname(file));
}

process.on('uncaughtException', (thrown) => (current ? current.fail(thrown) : process.exit(1)));

process.on('beforeExit', () => {
  if (current) {
    const ending = `${mark}${String(current.finish()).padStart(4, '0')}`;
    current = undefined;
    writeAll(2, ending);
    writeAll(1, ending);
  }
  setImmediate(startCase);
});
