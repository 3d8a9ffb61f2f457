import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Scope } from '../process/scope.ts';
import type { SourceFile } from './language.ts';

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Returns a function that puts the user's path wherever a text names a copy of the source in the temporary folder.
 * `copies` are the file names that such a copy can have.
 */
export function namingSource(scope: Scope, source: SourceFile, copies: readonly string[]): (text: string) => string {
  const folder = realpathSync(scope.folder);
  const folders = [pathToFileURL(folder).href, folder].map(literally).join('|');
  const names = copies.flatMap((name) => [name, encodeURI(name)]).map(literally);
  const copy = new RegExp(`(?:${folders})/(?:[^\\n:"']*?/)?(?:${names.join('|')})(?![\\w./])`, 'g');
  return (text) => text.replace(copy, () => source.path);
}
