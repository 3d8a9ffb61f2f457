import { InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../model/report.ts';

/** The flags of `prove`, as commander hands them over. */
export interface ProveFlags {
  solver?: string[];
  command?: string;
  seed?: number;
  runs?: number;
  time?: number;
  maxSize?: number;
  law?: string[];
  deep?: boolean;
  jobs?: number;
  shard?: Shard;
  cases?: string;
  regressions?: string;
  out?: string;
  json?: boolean;
  strict?: boolean;
  timeout?: number;
  sanitize: boolean;
  fresh?: boolean;
  keepGoing?: boolean;
  store: boolean;
  watch?: boolean;
  open?: boolean;
}

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

function whole(text: string): number {
  if (!/^-?\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function duration(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+) ?(ms|s|m|min|h)?$/.exec(text) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('It must be a time such as 500ms, 10s or 2m.');
  return Math.round(Number(amount) * UNITS[unit]);
}

function shard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (index === undefined) throw new InvalidArgumentError('It must look like 1/4.');
  return { index: Number(index), count: Number(count) };
}

function once(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('It can be given only once.');
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, once(text)];

const FLAGS: Record<keyof ProveFlags, () => Option> = {
  solver: () =>
    new Option(
      '--solver <file>',
      'a program in C, C++, Python, Java, JavaScript, TypeScript or Rust; repeatable',
    ).argParser(repeated),
  command: () =>
    new Option('--command <cmd>', 'any shell command that reads standard input and prints the answer').argParser(once),
  seed: () => new Option('--seed <n>', 'the seed (default: a random one, which is printed)').argParser(whole),
  runs: () =>
    new Option('--runs <n>', 'generated grids per law; without --time, every count is fixed').argParser(whole),
  time: () => new Option('--time <10s>', 'how long to search (default for a program: 10s)').argParser(duration),
  maxSize: () => new Option('--max-size <n>', 'the longest side to generate').argParser(whole),
  law: () => new Option('--law <name>', 'check only this law; repeatable').argParser(repeated),
  deep: () => new Option('--deep', 'enumerate larger domains and generate many more grids'),
  jobs: () => new Option('--jobs <n>', 'processes at work at once (default: one per core)').argParser(whole),
  shard: () => new Option('--shard <i/n>', 'take one share of the cases; needs --seed').argParser(shard),
  cases: () => new Option('--cases <dir>', 'also replay these .in files, with their .ans or .out').argParser(once),
  regressions: () =>
    new Option('--regressions <dir>', 'stored counterexamples (default: .gridproof/regressions)').argParser(once),
  out: () => new Option('--out <dir>', 'where the reports go').argParser(once),
  json: () => new Option('--json', 'print JSON, and nothing else, on standard output'),
  strict: () => new Option('--strict', 'turn warnings into errors'),
  timeout: () => new Option('--timeout <10s>', 'how long one case may take (default: 10s)').argParser(duration),
  sanitize: () => new Option('--no-sanitize', 'skip the build of C and C++ with sanitizers'),
  fresh: () => new Option('--fresh', "start a new process for each of a program's cases"),
  keepGoing: () => new Option('--keep-going', 'after an error, look for the other kinds too'),
  store: () => new Option('--no-store', 'do not store counterexamples'),
  watch: () => new Option('--watch', 'check again each time a --solver file is saved'),
  open: () => new Option('--open', 'open the HTML report'),
};

export const ALL_FLAGS = Object.keys(FLAGS) as (keyof ProveFlags)[];

export const flag = (name: keyof ProveFlags): Option => FLAGS[name]();
