import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GridproofError } from '../../model/error.ts';
import type { Problem } from '../../model/problem.ts';
import { type DefinedProblem, forEngine, isDefinedProblem } from '../../properties/define/for-engine.ts';
import { problems } from '../../properties/problems.ts';

/** A problem, and where it came from. */
export interface FoundProblem {
  readonly problem: Problem;
  /** How the user names it. A problem that is only a value has none, so no other process can load it. */
  readonly reference?: string;
  /** A module's code, with all that it imports. */
  readonly code?: string;
  /** Runs a module's code again, which gives its functions a fresh state. */
  readonly reload?: () => Promise<Problem>;
  readonly isBuiltIn?: boolean;
}

type Named = Pick<Problem, 'name' | 'aliases'>;

const namesOf = ({ name, aliases }: Named): string[] => [name, ...aliases];

export function listOf(some: readonly Named[]): string {
  return some.map(({ name, aliases }) => (aliases.length > 0 ? `${name} (${aliases.join(', ')})` : name)).join(', ');
}

/** Finds a problem by its name, an alias, or the path of a module. */
export async function findProblem(wanted: DefinedProblem | string): Promise<FoundProblem> {
  const builtIn = problems.find(
    (problem) => problem === wanted || (typeof wanted === 'string' && namesOf(problem).includes(wanted.toLowerCase())),
  );
  if (builtIn) return { problem: forEngine(builtIn), reference: builtIn.name, isBuiltIn: true };
  if (isDefinedProblem(wanted)) return { problem: forEngine(wanted) };
  if (typeof wanted !== 'string')
    throw new GridproofError(
      "the first argument must be a problem from defineProblem, a problem's name or a module's path",
    );
  if (/\.[cm]?[jt]s$/.test(wanted)) {
    const { loadProblem } = await import('./load-problem.ts');
    return { ...(await loadProblem(wanted)), reference: wanted };
  }
  const hint = existsSync(wanted)
    ? 'To check a program, put --solver before it'
    : "Or give the path of a problem's module";
  throw new GridproofError(`unknown problem "${wanted}". The problems are ${listOf(problems)}. ${hint}`);
}

/** The one problem that a path names: `2638.cpp`, `boj_1018/Main.java`. The folders above count only if it names none. */
export function problemNamedIn(path: string, candidates: readonly FoundProblem[]): FoundProblem {
  for (const text of [path, resolve(path)]) {
    const words = text.toLowerCase().replace(/[-_]/g, '');
    const numbers: string[] = text.match(/\d+/g) ?? [];
    const isNamed = (name: string): boolean =>
      /^\d+$/.test(name) ? numbers.includes(name) : words.includes(name.replaceAll('-', ''));
    const named = candidates.filter(({ problem }) => namesOf(problem).some(isNamed));
    if (named.length === 1) return named[0];
    if (named.length > 1) break;
  }
  throw new GridproofError(
    `it is unclear which problem ${path} solves. Name one of: ${listOf(candidates.map(({ problem }) => problem))}`,
  );
}
