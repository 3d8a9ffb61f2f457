/** Says what the setter still has to add to an ICPC package. It reads the folder, so what they have added counts. */

import { basename, join, resolve } from 'node:path';
import type { Problem } from '../../model/problem.ts';
import { inWords } from '../../model/wording.ts';
import { namesIn } from '../../store/case-files.ts';
import { isFolder, textOf } from '../folder/files.ts';
import type { Options } from '../options.ts';

export function missingParts(problem: Problem, out: string, { checker }: Options): string[] {
  const lacks = (folder: string): boolean => !isFolder(join(out, folder)) || namesIn(join(out, folder)).length === 0;
  const configuration = textOf(join(out, 'problem.yaml')) ?? '';
  const keys = ['author', 'license', 'uuid'].filter((key) => !new RegExp(`^${key}:`, 'm').test(configuration));
  const lines: [boolean, string][] = [
    [lacks('problem_statement'), 'the statement, as problem_statement/problem.en.tex'],
    [keys.length > 0, `${inWords(keys)} in problem.yaml`],
    [
      lacks('input_validators'),
      'a program in input_validators/ that exits with 42 for a legal input, or give --validator',
    ],
    [
      (problem.check ?? checker) !== undefined && lacks('output_validators'),
      'a program in output_validators/, since several answers are right, or give --checker',
    ],
    [lacks('submissions/accepted'), 'a right solution in submissions/accepted/, or give a whole program as --oracle'],
    [lacks('data/secret'), 'a case in data/secret/'],
    [!/^[a-z0-9]+$/.test(basename(resolve(out))), 'a name for the folder that has only small letters and digits'],
  ];
  return lines.flatMap(([isMissing, line]) => (isMissing ? line : []));
}
