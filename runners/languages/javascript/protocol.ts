/** The warm runner's side of the protocol in runners/program/warm-runner.ts. */
import { closeSync, constants, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import type { CaseUsage } from './meter.ts';

const REQUESTS = 3;
const RESULTS = 4;
const LENGTH_DIGITS = 8;
const inputPath = process.env.GRIDPROOF_INPUT ?? '';
const inputFd = openSync(inputPath, 'r+');

/** The program's own arguments, which follow the runner's and the script's. */
export const programArguments = process.argv.slice(3);

/** How many bytes this batch has written to standard output and error, by their descriptors. */
const written = [0, 0, 0];
let pending = Buffer.alloc(0);

export function writeAll(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) done += writeSync(fd, bytes, done);
  written[fd] += bytes.length;
}

/** The next bytes of the requests. Their end is the runner's end. */
function receive(length: number): Buffer {
  if (pending.length < length) {
    const room = Buffer.allocUnsafe(length + 64 * 1024);
    let filled = pending.copy(room);
    while (filled < length) {
      const count = readSync(REQUESTS, room, filled, room.length - filled, null);
      if (count === 0) process.exit(0);
      filled += count;
    }
    pending = room.subarray(0, filled);
  }
  const bytes = pending.subarray(0, length);
  pending = pending.subarray(length);
  return bytes;
}

const fill = (fd: number, content: Buffer): void => ftruncateSync(fd, writeSync(fd, content, 0, content.length, 0));

/** Node cannot rewind a descriptor, but a file that is opened takes the lowest free one. */
function replaceInput(input: Buffer): void {
  fill(inputFd, input);
  try {
    closeSync(0);
  } catch {
    // A stream of the last case's has closed it already.
  }
  if (openSync(inputPath, 'r') !== 0) process.exit(1);
}

/** Follows the requests up to the next case, whose input is then in place. */
export function receiveCase(): void {
  while (true) {
    const header = receive(1 + LENGTH_DIGITS).toString('latin1');
    const [kind, content] = [header[0], receive(Number(header.slice(1)))];
    if (kind === 'r') {
      replaceInput(content);
      return;
    }
    if (kind === 'e') {
      written.fill(0);
      writeSync(REQUESTS, 'e');
    } else if (kind === 'a') programArguments[programArguments.length - 1] = content.toString();
    else {
      const fd = openSync(programArguments[Number(kind) - 1], constants.O_WRONLY | constants.O_CREAT);
      fill(fd, content);
      closeSync(fd);
    }
  }
}

export function report(status: number, { microseconds, kilobytes }: CaseUsage): void {
  writeSync(RESULTS, `${status} ${Math.round(microseconds)} ${Math.round(kilobytes)} ${written[1]} ${written[2]}\n`);
}

/** Hands this case and all later ones to a slower way. It does not throw, since the program could catch that. */
export function giveUp(reason: string): never {
  writeSync(RESULTS, `!${reason.replaceAll('\n', ' ')}\n`);
  process.exit(1);
}
