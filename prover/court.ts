import type { Problem } from '../model/problem.ts';
import type { Oracle, Subject } from '../model/subject.ts';
import type { Pace } from './pace.ts';

/** Who is judged, and by what. */
export interface Court {
  readonly problem: Problem;
  readonly subject: Subject;
  readonly oracle: Oracle;
  readonly pace?: Pace;
  readonly signal?: AbortSignal;
}
