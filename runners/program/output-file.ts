import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { TRACE_MARK, type Trace } from '../../model/trace.ts';
import { attempt } from '../process/usage.ts';
import type { WorkDir } from './work-dir.ts';

/** So many of the last bytes of standard error are kept. */
const KEPT_ERRORS = 64 * 1024;
const MOST_ERRORS = 8 * 1024 * 1024;
/** Of more new bytes than this, `follow` reads only the start and the end. A flood would hold up the watchdog. */
const MOST_AT_ONCE = 1024 * 1024;

/** A file that a program writes to. It is no pipe, because /dev/stdout cannot be opened on the sockets that Node uses. */
export class OutputFile {
  readonly fd: number;
  private readonly path: string;

  constructor({ root }: WorkDir) {
    this.path = join(root, randomUUID());
    this.fd = openSync(this.path, 'a+');
  }

  get size(): number {
    return fstatSync(this.fd).size;
  }

  read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
    return bytes.subarray(0, readSync(this.fd, bytes, 0, bytes.length, start));
  }

  /** The last part of what lies between two places. */
  tail(start = 0, end = this.size): string {
    return this.read(Math.max(start, end - KEPT_ERRORS), end).toString();
  }

  /** The trace with which a program has ended what lies between two places. */
  traceIn(start = 0, end = this.size): Trace | undefined {
    const text = this.tail(start, end);
    const at = text.lastIndexOf(`${TRACE_MARK}[`);
    const close = text.indexOf(']', at);
    return at < 0 || close < 0
      ? undefined
      : attempt(() => JSON.parse(text.slice(at + TRACE_MARK.length, close + 1)), undefined);
  }

  empty(): void {
    if (this.size > 0) ftruncateSync(this.fd);
  }

  /** Debugging text on standard error is no fault, but it must not fill the disk. */
  emptyIfLong(): void {
    if (this.size > MOST_ERRORS) this.empty();
  }

  /** Returns a function that hands on the whole lines that are new, and with `isLast` also an unfinished one. */
  follow(onText: (text: string) => void): (isLast: boolean) => void {
    const decoder = new StringDecoder();
    const read = (start: number, end: number): string => decoder.write(this.read(start, end));
    let position = 0;
    let unfinished = '';
    return (isLast) => {
      const { size } = this;
      // The file has been emptied, since it grew too large.
      if (size < position) position = 0;
      const half = MOST_AT_ONCE / 2;
      const added =
        size - position > MOST_AT_ONCE
          ? `${read(position, position + half)}\n[… cut …]\n${read(size - half, size)}`
          : read(position, size);
      position = size;
      const text = unfinished + added;
      const end = isLast || text.length > MOST_AT_ONCE ? text.length : text.lastIndexOf('\n') + 1;
      unfinished = text.slice(end);
      if (end > 0) onText(text.slice(0, end));
    };
  }

  close(): void {
    closeSync(this.fd);
    rmSync(this.path, { force: true });
  }
}
