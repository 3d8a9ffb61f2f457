/** Problems from `.grid` files: the user's own, and the catalogue's. */
import { createHash } from 'node:crypto';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { decodeText } from '../../model/decode-text.ts';
import type { Problem } from '../../model/problem.ts';
import { defineInputProblem } from '../../properties/define/define-input-problem.ts';
import { forEngine } from '../../properties/define/for-engine.ts';
import { readLimited } from '../../store/read-file.ts';
import { DESCRIPTION_ENDING } from './catalogue.ts';

/** The file's name in kebab-case. Other letters than a to z are kept apart by a hash, since the name is a folder's. */
function nameOf(path: string): string {
  const own = basename(path).replace(DESCRIPTION_ENDING, '').normalize().toLowerCase();
  const words = own.match(/[a-z0-9]+/g) ?? ['problem'];
  const hash = createHash('sha256').update(own).digest('hex').slice(0, 6);
  return (/^[ -~]+$/.test(own) ? words : [...words, hash]).join('-');
}

export function loadDescription(path: string): Problem {
  const problem = forEngine(defineInputProblem({ name: nameOf(path), input: decodeText(readLimited(path)) }, path));
  if (typeof problem.oracle !== 'object' || isAbsolute(problem.oracle.file)) return problem;
  // The line `oracle FILE` names a file beside the description, not beside where the command was typed.
  return { ...problem, oracle: { file: join(dirname(path), problem.oracle.file) } };
}
