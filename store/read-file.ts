import { closeSync, openSync, readSync } from 'node:fs';
import { MAX_INPUT_BYTES, tooLarge } from '../input/text/lines.ts';
import { fileError } from '../model/error.ts';
import type { Input } from '../model/input-kind.ts';
import type { Problem } from '../model/problem.ts';

const BLOCK = 64 * 1024;
const sleepBriefly = (): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);

function readBlock(fd: number): Buffer {
  const block = Buffer.allocUnsafe(BLOCK);
  while (true) {
    try {
      return block.subarray(0, readSync(fd, block));
    } catch (thrown) {
      // Whoever shares standard input may have made it non-blocking.
      if ((thrown as NodeJS.ErrnoException).code !== 'EAGAIN') throw thrown;
      sleepBriefly();
    }
  }
}

export const nameOf = (path: string | undefined): string => path ?? 'standard input';

/** A file, or standard input. It stops at the limit, since a pipe or a device has no size to ask for. */
export function readLimited(path: string | undefined): Buffer {
  const blocks: Buffer[] = [];
  let total = 0;
  let fd = 0;
  try {
    if (path !== undefined) fd = openSync(path, 'r');
    for (let block = readBlock(fd); block.length > 0; block = readBlock(fd)) {
      blocks.push(Buffer.from(block));
      total += block.length;
      if (total > MAX_INPUT_BYTES) break;
    }
  } catch (thrown) {
    throw fileError('read', nameOf(path), thrown);
  } finally {
    if (fd !== 0) closeSync(fd);
  }
  if (total > MAX_INPUT_BYTES) throw tooLarge(nameOf(path));
  return Buffer.concat(blocks);
}

export const readInputFile = ({ kind }: Problem, path: string | undefined): Input =>
  kind.read(readLimited(path), nameOf(path));
