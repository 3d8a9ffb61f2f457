/** Tells from a file's path which problem it belongs to. In doubt it tells none, or a right program would be blamed. */

import { basename, dirname, relative, resolve, sep } from 'node:path';
import { problems } from '../../properties/problems.ts';
import { catalogueNames } from '../target/catalogue.ts';
import type { FoundProblem } from '../target/find-problem.ts';
import { isWithin, nearest, stemOf, textOf } from './files.ts';
import { foldersUpFrom } from './git.ts';
import { isJudgeNumber, isNumber, isOfOtherJudge, phrasesIn, wordsIn } from './path-words.ts';

/** A problem that a path may name. */
export interface KnownProblem {
  /** What `findProblem` takes, or the problem itself if the user has named it. */
  readonly source: string | FoundProblem;
  /** Numbers, and names with their words joined. */
  readonly names: readonly string[];
  /** The absolute path of its description or module. */
  readonly path?: string;
  /** The judge's number in the first line of that file. */
  readonly titleNumber?: string;
}

/** A file's problem, or why its path does not tell one. */
export type Told = KnownProblem | 'no-name' | 'several-names' | 'unknown-number' | 'other-judge';

/** A description of such a name says nothing about its problem, so only its place counts. */
const GENERAL_NAMES = ['problem', 'description', 'statement', 'input', 'main', 'index', 'grid', 'solution'];

function fromFile(path: string): KnownProblem {
  const words = wordsIn(stemOf(path));
  const names = [words.join(''), ...words.filter(isJudgeNumber)].filter((name) => !GENERAL_NAMES.includes(name));
  const titleNumber = wordsIn(/^\s*\/\/.*/.exec(textOf(path) ?? '')?.[0] ?? '').find(isJudgeNumber);
  return { source: relative('.', path), names, path, titleNumber };
}

const joinedNames = ({ name, aliases }: { name: string; aliases: readonly string[] }): string[] =>
  [name, ...aliases].map((one) => wordsIn(one).join(''));

export class ProblemIndex {
  /** The problems that the user has named. */
  readonly named: readonly KnownProblem[];
  private readonly own: KnownProblem[];
  private readonly shipped: KnownProblem[];
  private readonly ofFolder = new Map<string, KnownProblem | undefined>();
  private readonly root: string;
  private readonly solutions: readonly string[];

  constructor(
    root: string,
    descriptions: readonly string[],
    solutions: readonly string[],
    named: readonly FoundProblem[],
  ) {
    this.root = root;
    this.solutions = solutions;
    const isNamed = (reference: string): FoundProblem | undefined => named.find((one) => one.reference === reference);
    this.shipped = [...problems, ...catalogueNames().map((name) => ({ name, aliases: [] }))].map((one) => ({
      source: isNamed(one.name) ?? one.name,
      names: joinedNames(one),
    }));
    const namedShipped = this.shipped.filter(({ source }) => typeof source !== 'string');
    const namedOwn = named
      .filter((found) => !namedShipped.some(({ source }) => source === found))
      .map((found): KnownProblem => {
        const file = found.reference === undefined ? undefined : fromFile(resolve(found.reference));
        const names = [...(file?.names ?? []), ...joinedNames(found.problem)];
        return { ...file, source: found, names: names.filter((name) => !GENERAL_NAMES.includes(name)) };
      });
    this.named = [...namedShipped, ...namedOwn];
    const isReplaced = ({ path, names }: KnownProblem): boolean =>
      this.named.some((one) => one.path === path || one.names.some((name) => names.includes(name)));
    this.own = [...namedOwn, ...descriptions.map(fromFile).filter((one) => !isReplaced(one))];
  }

  /** The user's problems that one part of a file's path names. The longest name wins, and then the nearest. */
  private ownNamedIn(part: string, file: string): KnownProblem[] {
    const phrases = phrasesIn(part);
    const lengths = this.own.map((one) => {
      const { names, path, titleNumber } = one;
      const isAtHand = this.named.includes(one) || (path !== undefined && isWithin(file, dirname(path)));
      const byTitle = titleNumber && isAtHand ? [titleNumber] : [];
      return Math.max(
        0,
        ...[...names, ...byTitle].filter((name) => phrases.includes(name)).map(({ length }) => length),
      );
    });
    const longest = Math.max(1, ...lengths);
    const best = this.own.filter((_, index) => lengths[index] === longest);
    return nearest(file, best, ({ path }) => path ?? file);
  }

  private shippedNamedIn(part: string, byNumber: boolean): KnownProblem[] {
    const phrases = phrasesIn(part);
    return this.shipped.filter(({ names }) =>
      names.some((name) => isNumber(name) === byNumber && phrases.includes(name)),
    );
  }

  /** Whether the path from `folder` down to a file names some problem, known or not, that the folder's name does not. */
  namesProblemBelow(folder: string, file: string): boolean {
    const inFolder = wordsIn(basename(folder));
    return relative(folder, file)
      .split(sep)
      .some(
        (part) =>
          wordsIn(part).some((word) => isJudgeNumber(word) && !inFolder.includes(word)) ||
          this.ownNamedIn(part, file).length + this.shippedNamedIn(part, false).length > 0,
      );
  }

  /** A folder's only description is for all its solutions, unless those are named after their problems. */
  private describedIn(folder: string): KnownProblem | undefined {
    if (!this.ofFolder.has(folder)) {
      const here = this.own.filter(({ path }) => path !== undefined && dirname(path) === folder);
      const isForAll =
        here.length === 1 &&
        !this.solutions.some((file) => isWithin(file, folder) && this.namesProblemBelow(folder, file));
      this.ofFolder.set(folder, isForAll ? here[0] : undefined);
    }
    return this.ofFolder.get(folder);
  }

  /** Reads a file's name and then its folders' names, upwards. The first that names a problem decides. */
  tell(file: string): Told {
    const folders = foldersUpFrom(dirname(file)).filter((folder) => isWithin(folder, this.root));
    const parts = [stemOf(file), ...folders.map((folder) => basename(folder))];
    const theOne = (found: KnownProblem[]): Told => (found.length === 1 ? found[0] : 'several-names');
    const theShipped = (found: KnownProblem[]): Told => (isOfOtherJudge(parts) ? 'other-judge' : theOne(found));
    for (const [level, part] of parts.entries()) {
      const described = level > 0 && this.describedIn(folders[level - 1]);
      if (described) return described;
      const own = this.ownNamedIn(part, file);
      if (own.length > 0) return theOne(own);
      const shipped = this.shippedNamedIn(part, true);
      if (shipped.length > 0) return theShipped(shipped);
      if (wordsIn(part).some(isJudgeNumber)) return 'unknown-number';
    }
    // Numbers come first, since problems share names: 2636 is called Cheese, as 2638 is.
    const byWord = parts.map((part) => this.shippedNamedIn(part, false)).find((found) => found.length > 0);
    return byWord ? theShipped(byWord) : 'no-name';
  }

  /**
   * The problem of each solution in the repository. If the user has named one problem, and nothing in `folder` points
   * to another, then all of the folder is for that one, whatever the names.
   */
  tellAll(folder: string): Map<string, Told> {
    const all = new Map(this.solutions.map((file) => [file, this.tell(file)]));
    if (this.named.length !== 1) return all;
    const [named] = this.named;
    const isForAnother = (file: string): boolean => {
      const told = all.get(file);
      const isDescribedBelow = typeof told === 'object' && told.path && isWithin(dirname(dirname(told.path)), folder);
      return told !== named && (isDescribedBelow || this.namesProblemBelow(folder, file));
    };
    const own = this.solutions.filter((file) => isWithin(file, folder));
    if (!own.some(isForAnother)) for (const file of own) all.set(file, named);
    return all;
  }
}
