import { GridproofError } from '../grid/error.ts';
import { sizeName } from '../grid/grid.ts';
import { isEmpty, leastSize, limitedTo } from '../grid/space.ts';
import type { Problem } from '../model/problem.ts';
import { problems } from '../properties/problems.ts';
import type { SolverFunction } from '../runners/function-subject.ts';
import { type FoundProblem, findProblem, listOf, problemNamedIn } from './find-problem.ts';
import type { ProveOptions } from './options.ts';

/** Who is to be checked. With none of these, it is the problem's own solver. */
export interface Who {
  readonly file?: string;
  readonly command?: string;
  readonly solve?: SolverFunction;
  readonly mistake?: string;
}

export interface Target extends FoundProblem {
  readonly who: Who;
}

export const isOwnSolver = (who: Who): boolean => Object.keys(who).length === 0;

/** The problems that are named, each once, or else all the built-in ones. */
export async function findProblems(named: readonly (Problem | string)[]): Promise<FoundProblem[]> {
  const found = await Promise.all((named.length > 0 ? named : problems).map(findProblem));
  const isFirst = (one: FoundProblem, index: number): boolean =>
    found.findIndex(
      (other) => other.problem === one.problem || (one.reference !== undefined && other.reference === one.reference),
    ) === index;
  return found.filter(isFirst);
}

function pairUp(found: readonly FoundProblem[], { solver, command }: ProveOptions): Target[] {
  const subjects: Who[] = [
    ...[...new Set([solver ?? []].flat())].map((one) => (typeof one === 'string' ? { file: one } : { solve: one })),
    ...(command === undefined ? [] : [{ command }]),
  ];
  if (subjects.length > 0) {
    return subjects.map((who) => ({
      who,
      ...(found.length === 1 ? found[0] : problemNamedIn(who.file ?? who.command ?? 'the function', found)),
    }));
  }
  if (solver !== undefined) throw new GridproofError('nothing was checked: the list of solvers is empty');
  const unsolved = found.find(({ problem }) => !problem.solver);
  if (unsolved)
    throw new GridproofError(
      `${unsolved.problem.name} has no solver of its own: give --solver FILE or --command "CMD"`,
    );
  return found.map((one) => ({ ...one, who: {} }));
}

function whyExcluded(problem: Problem, { laws = [], maxSize = Infinity }: ProveOptions): string | undefined {
  if (isEmpty(limitedTo(problem, maxSize)))
    return `its least size is ${sizeName(leastSize(problem))}, above --max-size ${maxSize}`;
  if (laws.length > 0 && !problem.laws.some((law) => laws.includes(law.name)))
    return `it has no law ${laws.join(' or ')}`;
  return undefined;
}

/** Pairs subjects with problems, and leaves out the problems that the options exclude, with a note for each. */
export async function targetsOf(
  named: readonly (Problem | string)[],
  options: ProveOptions,
): Promise<{ targets: Target[]; notes: string[] }> {
  const paired = pairUp(await findProblems(named), options);
  const involved = [...new Set(paired.map((target) => target.problem))];
  const unknown = options.laws?.find(
    (name) => !involved.some((problem) => problem.laws.some((law) => law.name === name)),
  );
  if (unknown !== undefined)
    throw new GridproofError(`no law is named "${unknown}" in ${listOf(involved)}. \`list\` prints the laws`);

  const notes: string[] = [];
  const targets = paired.filter(({ problem, who }) => {
    const why = whyExcluded(problem, options);
    if (why && (named.length > 0 || !isOwnSolver(who)))
      throw new GridproofError(`${problem.name} cannot be checked: ${why}`);
    if (why) notes.push(`${problem.name} was skipped: ${why}.`);
    return !why;
  });
  if (targets.length === 0) throw new GridproofError(`nothing was checked. ${notes.join(' ')}`);
  return { targets, notes };
}
