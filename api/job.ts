/** The entry point of a module's process: it loads a solver, and answers grids or runs whole chunks with it. */
import { GridproofError, messageOf } from '../grid/error.ts';
import { revive } from '../grid/grid.ts';
import { type Law, lawNamed } from '../model/law.ts';
import type { Problem, Solver } from '../model/problem.ts';
import type { Outcome, Subject } from '../model/subject.ts';
import { madeStreams } from '../prover/made-streams.ts';
import { runChunk } from '../prover/run-chunk.ts';
import type { ChunkTask, JobResult } from '../prover/search.ts';
import type { Stream } from '../prover/stream.ts';
import { functionSubject } from '../runners/function-subject.ts';
import type { Request, Response } from '../runners/module-process.ts';
import type { AnswerTask } from '../runners/module-subject.ts';
import { functionOracle } from '../runners/oracles.ts';
import { findProblem } from './find-problem.ts';

/** Which solver a process is to load: the problem's own, or a known mistake. */
export interface ModuleName {
  readonly reference: string;
  readonly mistake?: string;
}

interface Loaded {
  readonly problem: Problem;
  readonly subject: Subject;
  streams?: { readonly plan: string; readonly all: Stream[] };
}

/** A batch is answered in parts of about this many milliseconds, so that silence means a hang. */
const REPLY_AFTER = 100;
const modules = new Map<string, Loaded>();

async function load({ reference, mistake }: ModuleName): Promise<Loaded> {
  const { problem } = await findProblem(reference);
  const solve = mistake === undefined ? problem.solver : problem.mistakes.find(({ name }) => name === mistake)?.solve;
  const internals = mistake === undefined ? problem.internals : undefined;
  return { problem, subject: functionSubject(reference, solve as Solver, { internals, mustKeepInput: true }) };
}

async function answer({ problem, subject }: Loaded, task: AnswerTask): Promise<Outcome[]> {
  const law = lawNamed(problem.laws, task.law) as Law;
  const end = performance.now() + REPLY_AFTER;
  const outcomes: Outcome[] = [];
  for (const trial of task.trials) {
    const grid = revive(trial.grid);
    const [outcome] = await (task.law && subject.inspect
      ? subject.inspect(law, [{ ...trial, grid }])
      : subject.answer([grid]));
    outcomes.push(outcome);
    if (outcome.breakdown || performance.now() > end) break;
  }
  return outcomes;
}

async function runWholeChunk(loaded: Loaded, { plan, chunk, known }: ChunkTask): Promise<JobResult> {
  const { problem, subject } = loaded;
  const planKey = JSON.stringify(plan);
  if (loaded.streams?.plan !== planKey) loaded.streams = { plan: planKey, all: madeStreams(problem, plan) };
  const [start, before] = [performance.now(), subject.executions];
  const court = { problem, subject, oracle: functionOracle(problem.oracle as Solver) };
  const result = await runChunk(court, loaded.streams.all[chunk.stream], chunk, known);
  return { ...result, executions: subject.executions - before, ms: performance.now() - start };
}

async function serve({ module, task }: Request<AnswerTask | ChunkTask>): Promise<unknown> {
  const loaded = modules.get(module) ?? (await load(JSON.parse(module)));
  modules.set(module, loaded);
  if (!task) return undefined;
  return 'chunk' in task ? runWholeChunk(loaded, task) : answer(loaded, task);
}

process.on('message', async (request: Request<AnswerTask | ChunkTask>) => {
  const response: Response<unknown> = await serve(request).then(
    (value) => ({ value }),
    (thrown: unknown) => ({
      error: thrown instanceof GridproofError ? thrown.message : `a job failed: ${messageOf(thrown)}`,
    }),
  );
  process.send?.(response);
});
process.on('disconnect', () => process.exit());
