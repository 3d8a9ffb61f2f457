import { watch } from 'chokidar';
import type { Options } from '../api/options.ts';
import { anySeed } from '../api/options.ts';
import type { Hooks } from '../api/run-proof.ts';
import { problemFiles, problemTexts } from '../api/target/identify.ts';
import { isOwnSolver, selectTargets } from '../api/target/select.ts';
import { isWorthStoring, storeFindings } from '../api/target/stored-cases.ts';
import { GridproofError, messageOf } from '../model/error.ts';
import type { Problem } from '../model/problem.ts';
import type { Finding, ProblemReport, Report } from '../model/report.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { readSource, splitExport } from '../runners/languages/source-file.ts';
import { toStoredCase } from '../store/regressions.ts';
import type { Flags } from './flags.ts';
import { EXIT, printError } from './output.ts';
import { proofOptions, regressionsFolder } from './proof-options.ts';
import { publish } from './publish.ts';
import { DependencyWatcher } from './watch-dependencies.ts';

/** Editors save in several writes. */
const SETTLE = { stabilityThreshold: 80, pollInterval: 20 };

/** A counterexample that is too large to be read back is not run first: the search finds it again. */
function replayable(problem: Problem, finding: Finding): StoredCase[] {
  try {
    return [toStoredCase(problem, finding)];
  } catch (thrown) {
    if (thrown instanceof GridproofError) return [];
    throw thrown;
  }
}

function storeOnExit(results: readonly ProblemReport[], problems: ReadonlyMap<string, Problem>, flags: Flags): void {
  const lines = results.flatMap((result) => {
    result.notes = [];
    storeFindings(problems.get(result.name) as Problem, result, regressionsFolder(flags));
    return [...result.findings.flatMap(({ stored }) => (stored ? `stored ${stored}` : [])), ...result.notes];
  });
  for (const line of new Set(lines)) printError(line);
}

/**
 * Checks again on each save of a solver, of a file that it needs, or of a file of the problem, until it is interrupted.
 * A save during a run ends that run.
 */
export async function watchSolvers(
  named: string[],
  flags: Flags,
  interrupt: AbortSignal,
  check: (options: Options & Hooks) => Promise<Report>,
): Promise<number> {
  // A command that names no problem, oracle or solver rightly is refused at once.
  const { specs } = await selectTargets(named, proofOptions(flags, interrupt));
  if (!flags.solver && !specs.every((spec) => isOwnSolver(spec) && spec.code !== undefined))
    throw new GridproofError('--watch needs --solver FILE, the file to watch, or a module with a solver of its own');
  const files = flags.solver?.map((file) => splitExport(file).path) ?? [];
  for (const file of files) readSource(file);

  const seed = flags.seed ?? anySeed();
  let found: ProblemReport[] = [];
  let toStore: ProblemReport[] = [];
  const versions = new Map<string, string>();
  const problems = new Map<string, Problem>();
  let round = new AbortController();
  const endRound = (): void => round.abort();
  const watcher = watch(files, { ignoreInitial: true, awaitWriteFinish: SETTLE });
  watcher
    .on('add', endRound)
    .on('change', endRound)
    .on('error', (thrown) => printError(messageOf(thrown)));
  const dependencies = new DependencyWatcher(files, endRound);
  const onDependencies: Hooks['onDependencies'] = (files) => dependencies.add(files);
  dependencies.add(specs.flatMap((spec) => problemFiles(spec, flags)));
  interrupt.addEventListener('abort', endRound);
  // With nothing to watch, it never says that it is ready.
  if (files.length > 0) await new Promise<void>((ready) => watcher.once('ready', ready));

  const first: Hooks['first'] = (spec) => {
    const { problem } = spec;
    // An edited description may name another oracle.
    dependencies.add(problemFiles(spec, flags));
    const version = JSON.stringify(problemTexts(spec, flags));
    // An earlier counterexample may now be illegal, or have another answer.
    if (version !== versions.get(problem.name))
      [found, toStore] = [found, toStore].map((results) => results.filter(({ name }) => name !== problem.name));
    versions.set(problem.name, version);
    problems.set(problem.name, problem);
    return found
      .filter(({ name }) => name === problem.name)
      .flatMap(({ findings }) => findings.flatMap((finding) => replayable(problem, finding)));
  };
  try {
    for (let open = flags.open; !interrupt.aborted; ) {
      round = new AbortController();
      const ended = new Promise((resolve) => round.signal.addEventListener('abort', resolve));
      dependencies.startRound();
      const report = await check({
        ...proofOptions({ ...flags, seed }, round.signal),
        store: false,
        first,
        onDependencies,
      });
      if (report.interrupted && !interrupt.aborted) continue;
      const results = report.problems.map((result) => ({
        ...result,
        findings: result.findings.filter(isWorthStoring),
      }));
      found.unshift(...results);
      const exitCode = await publish(report, { ...flags, open });
      if (exitCode !== EXIT.couldNotCheck) toStore.unshift(...results);
      open = false;
      if (!round.signal.aborted) printError('watching for the next save; Ctrl-C ends');
      await ended;
    }
  } finally {
    dependencies.close();
    await watcher.close();
    if (flags.store) storeOnExit(toStore, problems, flags);
  }
  return EXIT.interrupted;
}
