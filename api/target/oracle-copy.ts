/** A program always agrees with itself, so a solution that is its own oracle cannot be checked. */

import { realpathSync } from 'node:fs';
import { GridproofError } from '../../model/error.ts';
import { splitExport } from '../../runners/languages/source-file.ts';
import { wordsOf } from '../../runners/program/missing-script.ts';
import { isFolder, listAround, textOf } from '../folder/files.ts';
import { importFinder } from '../folder/imports.ts';
import { subjectName, type TargetSpec } from './spec.ts';

const contentOf = (path: string): string | undefined =>
  isFolder(path) ? undefined : textOf(path)?.replaceAll('\r\n', '\n').trimEnd();

/** Two equal sources are different programs if they load different files. */
function withImports(path: string): string {
  const file = realpathSync(path);
  return JSON.stringify(importFinder(listAround(file).all)(file).map(contentOf));
}

/** The oracle's file, if the subject is that file or a copy of it. */
export function copiedOracle({ problem, file, command }: TargetSpec): string | undefined {
  if (typeof problem.oracle !== 'object') return undefined;
  const { path, exportName } = splitExport(file ?? wordsOf(command ?? '').at(-1) ?? '');
  // One module may hold the oracle and a solver, as two functions.
  if (exportName !== undefined && exportName !== 'default' && exportName !== problem.call?.name) return undefined;
  const oracle = problem.oracle.file;
  const content = contentOf(path);
  if (!content || content !== contentOf(oracle)) return undefined;
  return withImports(path) === withImports(oracle) ? oracle : undefined;
}

export const sameProgramError = (spec: TargetSpec, oracle: string): GridproofError =>
  new GridproofError(
    `${subjectName(spec)} is the same program as the oracle ${oracle}, so their answers would always agree. ` +
      'Give --oracle another program, such as a brute force, or check another solution',
  );
