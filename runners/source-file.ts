import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { decodeText } from '../grid/decode-text.ts';
import { fileError, GridproofError } from '../grid/error.ts';
import type { SourceFile } from './language.ts';

const MAX_SOURCE_BYTES = 16 * 1024 * 1024;

/** Node's own decoder lacks part of CP949. The library is loaded only for the few files that need it. */
function fromCp949(bytes: Buffer): string {
  const iconv: typeof import('iconv-lite') = createRequire(import.meta.url)('iconv-lite');
  return iconv.decode(bytes, 'cp949');
}

/** What is not Unicode is read as CP949, in which Korean Windows saves. */
export function readSource(path: string): SourceFile {
  let bytes: Buffer;
  try {
    if (statSync(path).size > MAX_SOURCE_BYTES) throw new GridproofError('it is larger than the limit of 16 MB');
    bytes = readFileSync(path);
  } catch (thrown) {
    throw fileError('read', path, thrown);
  }
  const text = decodeText(bytes, fromCp949);
  if (text.trim() === '') throw new GridproofError(`${path} is empty`);
  return { path, name: basename(path), text };
}
