import { sideRanges } from '../generators/sizes.ts';
import { type Grid, longestSide } from '../grid/grid.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import type { Court } from './court.ts';
import { type Failure, kindOf, type Suspicion, severityOf } from './failure.ts';
import { judge } from './judge.ts';
import type { Chunk, Stream } from './stream.ts';
import { isDoubtful, type SaltedTrial } from './trial.ts';

/** What the run has found so far, and so no longer looks for. */
export interface Known {
  readonly kinds: readonly string[];
  readonly skipDoubtful: boolean;
  /** Whether doubt makes a failure a warning. */
  readonly lenient: boolean;
  /** A shorter time-out, once a hang is known. */
  readonly timeout?: number;
}

export interface ChunkResult {
  /** The number of the case that failed, or of the first that was not run. */
  readonly next: number;
  readonly cases: number;
  /** Some case showed an error of a known kind. */
  readonly failedAgain: boolean;
  readonly costly: boolean;
  readonly labels: Record<string, number>;
  readonly sizes: Record<string, number>;
  readonly failure?: Failure;
}

interface Cases {
  readonly trials: SaltedTrial[];
  readonly numbers: number[];
}

function census(problem: Problem, grids: readonly Grid[]): Pick<ChunkResult, 'labels' | 'sizes'> {
  const labels: Record<string, number> = {};
  const sizes: Record<string, number> = {};
  const ranges = grids.length > 0 ? sideRanges(problem) : [];
  for (const grid of grids) {
    const { name } = ranges.find(({ upTo }) => longestSide(grid) <= upTo) ?? ranges[ranges.length - 1];
    sizes[name] = (sizes[name] ?? 0) + 1;
    for (const [label, applies] of Object.entries(problem.labels)) {
      if (applies(grid)) labels[label] = (labels[label] ?? 0) + 1;
    }
  }
  return { labels, sizes };
}

/** Cases are made this many at a time. A whole large chunk would be copied by every garbage collection. */
const SLICE = 256;

/** The cases of a stream from `from` up to `to` that apply, each with its number. */
function casesIn(problem: Problem, stream: Stream, from: number, to: number, { skipDoubtful }: Known): Cases {
  const cases: Cases = { trials: [], numbers: [] };
  for (let index = from; index < to; index++) {
    const trial = stream.trialAt(index);
    if (!trial || (skipDoubtful && isDoubtful(problem, trial))) continue;
    cases.trials.push(trial);
    cases.numbers.push(index);
  }
  return cases;
}

/** Makes a chunk's cases and judges them, up to the first failure of a new kind. */
export async function runChunk(court: Court, stream: Stream, { from, to }: Chunk, known: Known): Promise<ChunkResult> {
  let failedAgain = false;
  const wanted = (suspicion: Suspicion): boolean => {
    const isNew = !known.kinds.includes(kindOf(suspicion, known.lenient));
    // Only the shortened time-out may have ended it, so that is no evidence against the law.
    failedAgain ||= !isNew && suspicion.verdict !== 'timeout' && severityOf(suspicion, known.lenient) === 'error';
    return isNew;
  };
  const isCounted = stream.law.name === MATCHES_ORACLE && (stream.kind === 'small' || stream.kind === 'large');
  const counted: Grid[] = [];
  for (let start = from, cases = 0; ; start += SLICE) {
    const end = Math.min(to, start + SLICE);
    const { trials, numbers } = casesIn(court.problem, stream, start, end, known);
    const { reached, costly, failure } = await judge(court, stream.law, trials, { wanted, timeout: known.timeout });
    cases += reached;
    if (isCounted) counted.push(...trials.slice(0, reached + (failure ? 1 : 0)).map((trial) => trial.grid));
    if (failure || costly || end === to)
      return { next: numbers[reached] ?? end, cases, failedAgain, costly, failure, ...census(court.problem, counted) };
  }
}
