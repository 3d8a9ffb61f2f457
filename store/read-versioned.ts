import { decodeData } from '../model/decode-text.ts';
import { GridproofError, messageOf } from '../model/error.ts';
import { readLimited } from './read-file.ts';

export const damaged = (file: string, why: string): GridproofError => new GridproofError(`${file} is damaged: ${why}`);

/** A JSON file of gridproof's, unless a later release wrote it. The caller checks its fields. */
export function readVersioned(file: string, latest: number): Record<string, unknown> {
  const text = decodeData(readLimited(file), file);
  let content: Record<string, unknown>;
  try {
    content = JSON.parse(text) ?? {};
  } catch (thrown) {
    throw damaged(file, messageOf(thrown));
  }
  const { version } = content;
  if (typeof version !== 'number' || version <= latest) return content;
  throw new GridproofError(`${file} has format version ${version}, which needs a newer gridproof`);
}
