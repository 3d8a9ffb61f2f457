/** Hands on what a program writes to a file, while it runs. */
import { fstatSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/** Of more new bytes than this, only the start and the end are read. A flood would otherwise hold up the watchdog. */
const MOST_AT_ONCE = 1024 * 1024;

export function readBytes(fd: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
}

/** Returns a function that hands on the whole lines that are new, and with `isLast` also an unfinished one. */
export function follow(fd: number, onText: (text: string) => void): (isLast: boolean) => void {
  const decoder = new StringDecoder();
  const read = (start: number, end: number): string => decoder.write(readBytes(fd, start, end));
  let position = 0;
  let unfinished = '';
  return (isLast) => {
    const { size } = fstatSync(fd);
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
