/** The files beside a report that hold a finding's case. They have the layout of a regression. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { Finding } from '../model/report.ts';
import { CASE_ENDINGS, type CaseTexts, caseTexts } from './regressions.ts';

const NAME = /^failing-([0-9a-f]{8})(-\d+)?\.\w+$/;

const hashOf = (texts: Partial<CaseTexts>): string =>
  createHash('sha256')
    .update(CASE_ENDINGS.map((ending) => texts[ending] ?? '').join('\0'))
    .digest('hex')
    .slice(0, 8);

const presentEndings = (stem: string): (keyof CaseTexts)[] =>
  CASE_ENDINGS.filter((ending) => existsSync(stem + ending));

/** A case has no room for a mark. So its name holds a hash of its files, by which a later run knows them for its own. */
export function isFindingFile(path: string): boolean {
  const hash = NAME.exec(basename(path))?.[1];
  if (!hash) return false;
  const stem = join(dirname(path), basename(path, extname(path)));
  const endings = presentEndings(stem);
  if (!endings.some((ending) => stem + ending === path)) return false;
  try {
    return hash === hashOf(Object.fromEntries(endings.map((ending) => [ending, readFileSync(stem + ending, 'utf8')])));
  } catch {
    return false;
  }
}

/** The files for a finding, the input first. A case that the user has edited keeps its name, and this one gets another. */
export function findingFiles(folder: string, finding: Finding): { name: string; text: string }[] {
  const texts = caseTexts(finding);
  const isTaken = (stem: string): boolean =>
    presentEndings(join(folder, stem)).some((ending) => !isFindingFile(join(folder, stem + ending)));
  const usual = `failing-${hashOf(texts)}`;
  let stem = usual;
  for (let copy = 2; isTaken(stem); copy++) stem = `${usual}-${copy}`;
  return CASE_ENDINGS.filter((ending) => texts[ending] !== '').map((ending) => ({
    name: stem + ending,
    text: texts[ending],
  }));
}
