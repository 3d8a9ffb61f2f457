import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import iconv from 'iconv-lite';
import { decodeText } from '../grid/decode-text.ts';
import { fileError, GridproofError } from '../grid/error.ts';
import type { SourceFile } from './language.ts';

const MAX_SOURCE_BYTES = 16 * 1024 * 1024;

/** What is not Unicode is read as CP949, in which Korean Windows saves. Node's own decoder lacks part of it. */
export function readSource(path: string): SourceFile {
  let bytes: Buffer;
  try {
    if (statSync(path).size > MAX_SOURCE_BYTES) throw new GridproofError('it is larger than the limit of 16 MB');
    bytes = readFileSync(path);
  } catch (thrown) {
    throw fileError('read', path, thrown);
  }
  const text = decodeText(bytes, (legacy) => iconv.decode(legacy, 'cp949'));
  if (text.trim() === '') throw new GridproofError(`${path} is empty`);
  return { path, name: basename(path), text };
}
