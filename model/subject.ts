import type { Grid } from '../grid/grid.ts';
import type { Law, Trial } from './law.ts';
import type { Verdict } from './report.ts';

/** Why an execution gave no answer. */
export interface Breakdown {
  readonly verdict: Extract<Verdict, 'crash' | 'timeout' | 'output-limit' | 'memory-limit' | 'memory-error'>;
  readonly detail: string;
  /** Only for a process that crashed: its exit code or its signal's name, and the end of its standard error. */
  readonly ending?: number | string;
  readonly errors?: string;
}

export interface Outcome {
  /** Normalized as a judge does. For an inspection: what is wrong, or nothing. */
  readonly output: string;
  readonly breakdown?: Breakdown;
  /** The time that it took, less its wait for a core, where that is measured. */
  readonly ms?: number;
}

export interface RunOptions {
  /** Use a process that has run nothing else. */
  readonly fresh?: boolean;
  /** Replaces the time-out of one case. */
  readonly timeout?: number;
}

/** Whatever answers grids: a function, a module in a child process, or a program. */
export interface Subject {
  readonly name: string;
  readonly kind: 'function' | 'module' | 'program';
  /** How often it has really run. */
  readonly executions: number;
  /** What the user should know about how it was run. */
  readonly notes: readonly string[];
  /** One outcome for each grid, in order. The list ends early, after the first breakdown. */
  answer(grids: readonly Grid[], options?: RunOptions): Promise<Outcome[]>;
  /** The same for a law about internals. Only subjects that expose them have it. */
  inspect?(law: Law, trials: readonly Trial[], options?: RunOptions): Promise<Outcome[]>;
  /** What the judge allows this subject for one case, in milliseconds. */
  readonly allowedTime?: number;
  /** Gives up the warm runner. False if there was none. */
  coolDown?(reason: string): boolean;
  /** Whether its cases still go to a warm runner. */
  readonly isWarm?: boolean;
  /** The same program built with sanitizers, if that is possible. */
  sanitized?(): Promise<Subject | undefined>;
  close(): void;
}

/** Gives the right answers for grids, or throws a GridproofError. */
export type Oracle = (grids: readonly Grid[]) => Promise<string[]>;

/** Thrown by whatever was running when the run was aborted. */
export class Interrupted extends Error {}

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Interrupted('interrupted');
}
