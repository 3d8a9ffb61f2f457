/** Problems from `.grid` files: the user's own, and the catalogue's. */
import { dirname, isAbsolute, join } from 'node:path';
import { decodeText } from '../../model/decode-text.ts';
import type { Problem } from '../../model/problem.ts';
import { defineInputProblem } from '../../properties/define/define-input-problem.ts';
import { forEngine } from '../../properties/define/for-engine.ts';
import { readLimited } from '../../store/read-file.ts';
import { descriptionName } from './catalogue.ts';

export function loadDescription(path: string): Problem {
  const problem = forEngine(
    defineInputProblem({ name: descriptionName(path), input: decodeText(readLimited(path)) }, path),
  );
  if (typeof problem.oracle !== 'object' || isAbsolute(problem.oracle.file)) return problem;
  // The line `oracle FILE` names a file beside the description, not beside where the command was typed.
  return { ...problem, oracle: { file: join(dirname(path), problem.oracle.file) } };
}
