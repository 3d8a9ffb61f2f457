/** Pairs each subject that the options name with its problem. Nothing is built or started yet. */

import { GridproofError } from '../../model/error.ts';
import { MATCHES_ORACLE } from '../../model/law.ts';
import { distinct } from '../../model/lists.ts';
import type { Problem, SolverFunction } from '../../model/problem.ts';
import { lacksOracle } from '../../model/problem.ts';
import type { DefinedProblem } from '../../properties/define/for-engine.ts';
import { problems } from '../../properties/problems.ts';
import type { Options } from '../options.ts';
import { type FoundProblem, findProblem, listOf, problemNamedIn } from './find-problem.ts';
import { missingOracle } from './open-oracle.ts';

/** A target as the user names it. With none of these fields, the subject is the problem's own solver. */
export interface TargetSpec extends FoundProblem {
  readonly file?: string;
  readonly command?: string;
  readonly solve?: SolverFunction;
  readonly mistake?: string;
}

export const isOwnSolver = ({ file, command, solve, mistake }: TargetSpec): boolean =>
  (file ?? command ?? solve ?? mistake) === undefined;

/** The problems that are named, each once, or else all the built-in ones. */
export async function findProblems(named: readonly (DefinedProblem | string)[]): Promise<FoundProblem[]> {
  const found = await Promise.all((named.length > 0 ? named : problems).map(findProblem));
  return distinct(found, (one) => one.reference ?? one);
}

/** The problem with the program of --oracle in place of its own oracle. */
export const withOracleOption = <Found extends FoundProblem>(found: Found, { oracle }: Options): Found =>
  oracle === undefined ? found : { ...found, problem: { ...found.problem, oracle: { file: oracle } } };

function missingSolver({ problem, reference = problem.name }: FoundProblem): GridproofError {
  return new GridproofError(
    !lacksOracle(problem)
      ? `${problem.name} has no solver of its own: give --solver FILE or --command "CMD"`
      : `${problem.name} needs two programs: --solver FILE, the one to check, and --oracle FILE, a brute force or an ` +
          `accepted solution. For example: prove ${reference} --oracle brute.py --solver main.cpp`,
  );
}

/** A problem that is left without an oracle, even by --oracle, is checked by its other laws if it has any. */
function asChecked(found: FoundProblem, options: Options): FoundProblem {
  const { problem } = withOracleOption(found, options);
  const laws = problem.laws.filter(({ name }) => name !== MATCHES_ORACLE);
  return { ...found, problem: problem.oracle || laws.length === 0 ? problem : { ...problem, laws } };
}

async function pairUp(named: readonly (DefinedProblem | string)[], options: Options): Promise<TargetSpec[]> {
  const { solver, command } = options;
  const found = await findProblems(named);
  const subjects: Omit<TargetSpec, 'problem'>[] = [
    ...[...new Set([solver ?? []].flat())].map((one) => (typeof one === 'string' ? { file: one } : { solve: one })),
    ...(command === undefined ? [] : [{ command }]),
  ];
  if (subjects.length > 0) {
    const specs: TargetSpec[] = [];
    for (const subject of subjects) {
      const path = subject.file ?? subject.command ?? 'the function';
      const own = found.length === 1 ? found[0] : await problemNamedIn(path, found, named.length === 0);
      // Two subjects of one problem share it, so that its cases are read once.
      const earlier = specs.find(({ reference }) => reference !== undefined && reference === own.reference);
      specs.push({ ...subject, ...asChecked(own, options), ...(earlier && { problem: earlier.problem }) });
    }
    return specs;
  }
  if (solver !== undefined) throw new GridproofError('nothing was checked: the list of solvers is empty');
  const unsolved = found.find(({ problem }) => !problem.solver);
  if (unsolved) throw missingSolver(asChecked(unsolved, options));
  return found.map((one) => asChecked(one, options));
}

function whyExcluded({ kind, laws }: Problem, { laws: chosen = [], maxSize = Infinity }: Options): string | undefined {
  if (maxSize < kind.leastSide) return `its least size is ${kind.sizeLimits.least}, above --max-size ${maxSize}`;
  if (chosen.length > 0 && !laws.some((law) => chosen.includes(law.name)))
    return `it has no law ${chosen.join(' or ')}`;
  return undefined;
}

/** Pairs subjects with problems, and leaves out the problems that the options exclude, with a note for each. */
export async function selectTargets(
  named: readonly (DefinedProblem | string)[],
  options: Options,
): Promise<{ specs: TargetSpec[]; notes: string[] }> {
  const paired = await pairUp(named, options);
  const involved = [...new Set(paired.map((spec) => spec.problem))];
  const ofOneProblem = (['oracle', 'checker', 'validator', 'generator'] as const).find(
    (name) => options[name] !== undefined,
  );
  if (ofOneProblem && distinct(involved, ({ name }) => name).length > 1)
    throw new GridproofError(
      `--${ofOneProblem} belongs to one problem, but this run has ${listOf(involved)}: name one`,
    );
  const unanswered = involved.find(lacksOracle);
  if (unanswered) throw missingOracle(unanswered);
  const unknown = options.laws?.find(
    (name) => !involved.some((problem) => problem.laws.some((law) => law.name === name)),
  );
  if (unknown !== undefined)
    throw new GridproofError(`no law is named "${unknown}" in ${listOf(involved)}. \`list\` prints the laws`);

  const specs: TargetSpec[] = [];
  const notes: string[] = [];
  for (const spec of paired) {
    const why = whyExcluded(spec.problem, options);
    if (!why) specs.push(spec);
    else if (named.length === 0 && isOwnSolver(spec)) notes.push(`${spec.problem.name} was skipped: ${why}.`);
    else throw new GridproofError(`${spec.problem.name} cannot be checked: ${why}`);
  }
  if (specs.length === 0) throw new GridproofError(`nothing was checked. ${notes.join(' ')}`);
  return { specs, notes };
}
