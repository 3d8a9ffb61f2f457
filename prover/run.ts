import type { Problem } from '../model/problem.ts';
import { Interrupted, type Oracle, type Subject } from '../model/subject.ts';
import type { Court } from './court.ts';
import { Ledger } from './ledger.ts';
import { Pace } from './pace.ts';
import { type Plan, planFor, type Settings } from './settings.ts';

/** How much of the search is done, from 0 to 1, or what else is going on. */
export type Progress = number | string;

export interface Parties {
  readonly problem: Problem;
  readonly subject: Subject;
  readonly oracle: Oracle;
  /** A built-in solver is not excused on doubtful grids. */
  readonly isBuiltIn: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

/** The state of checking one subject. */
export interface Run {
  readonly court: Court & { readonly pace: Pace };
  readonly settings: Settings;
  readonly plan: Plan;
  readonly ledger: Ledger;
  readonly lenient: boolean;
  announce(progress: Progress): void;
}

export function startRun({ problem, subject, oracle, isBuiltIn, onProgress }: Parties, settings: Settings): Run {
  const pace = new Pace(subject.allowedTime);
  const lenient = !isBuiltIn && !settings.strict;
  const patience = (): number => pace.patience(settings.timeout);
  return {
    court: { problem, subject, oracle, pace, signal: settings.signal },
    settings,
    lenient,
    announce: (progress) => onProgress?.(progress),
    plan: planFor(problem, subject, settings),
    ledger: new Ledger(problem, { lenient, patience, keepGoing: settings.keepGoing }),
  };
}

/** What `work` gives, or nothing if the run is interrupted first. */
export async function unlessInterrupted<T>({ ledger }: Run, work: () => Promise<T>): Promise<T | undefined> {
  if (ledger.interrupted) return undefined;
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof Interrupted)) throw thrown;
    ledger.interrupted = true;
    return undefined;
  }
}
