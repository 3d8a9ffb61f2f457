import type { Stats } from 'node:fs';
import { resolve } from 'node:path';
import { watch } from 'chokidar';
import { isFolder, isNeverListed } from '../api/folder/files.ts';
import { isCode } from '../api/folder/roles.ts';
import type { Options } from '../api/options.ts';
import { anySeed } from '../api/options.ts';
import type { Hooks } from '../api/run-proof.ts';
import { problemFiles, problemTexts } from '../api/target/identify.ts';
import { selectTargets } from '../api/target/select.ts';
import { isOwnSolver, optionsOf, type TargetSpec } from '../api/target/spec.ts';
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

/** A subject's result, of which only the findings that are worth storing are kept. */
interface Found {
  readonly spec: TargetSpec;
  readonly result: ProblemReport;
}

function storeOnExit(found: readonly Found[], flags: Flags): void {
  const lines = found.flatMap(({ spec, result }) => {
    result.notes = [];
    storeFindings(spec.problem, result, regressionsFolder(optionsOf(spec, flags)));
    return [...result.findings.flatMap(({ stored }) => (stored ? `stored ${stored}` : [])), ...result.notes];
  });
  for (const line of new Set(lines)) printError(line);
}

/**
 * Checks again on each save of a solver, of a file that it needs, or of a file of the problem, until it is interrupted.
 * A save during a run ends that run. Of a folder, only the solutions on which a save bears are checked again.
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
  const folders = files.filter(isFolder).map((folder) => resolve(folder));
  for (const file of files.filter((one) => !isFolder(one))) readSource(file);

  const seed = flags.seed ?? anySeed();
  let found: Found[] = [];
  let toStore: Found[] = [];
  const versions = new Map<string | undefined, string>();
  const specsByFile = new Map<string, TargetSpec>();
  let savedSince: number | undefined;
  let round = new AbortController();
  const endRound = (): void => round.abort();
  const roots = new Set(files.map((file) => resolve(file)));
  const ignored = (path: string, stats?: Stats): boolean =>
    !roots.has(resolve(path)) && (isNeverListed(path) || (stats?.isFile() === true && !isCode(path)));
  const watcher = watch(files, {
    ignoreInitial: true,
    awaitWriteFinish: SETTLE,
    ignored: folders.length > 0 ? ignored : [],
  });
  watcher
    .on('add', endRound)
    .on('change', endRound)
    .on('error', (thrown) => printError(messageOf(thrown)));
  const dependencies = new DependencyWatcher(files, endRound);
  const onDependencies: Hooks['onDependencies'] = (files) => dependencies.add(files);
  dependencies.add(specs.flatMap((spec) => problemFiles(spec, optionsOf(spec, flags))));
  interrupt.addEventListener('abort', endRound);
  // With nothing to watch, it never says that it is ready.
  if (files.length > 0) await new Promise<void>((ready) => watcher.once('ready', ready));

  const first: Hooks['first'] = (spec) => {
    const { problem } = spec;
    // An edited description may name another oracle.
    dependencies.add(problemFiles(spec, optionsOf(spec, flags)));
    const version = JSON.stringify(problemTexts(spec, optionsOf(spec, flags)));
    const isOfProblem = (one: Found): boolean => one.spec.reference === spec.reference;
    // An earlier counterexample may now be illegal, or have another answer.
    if (version !== versions.get(spec.reference))
      [found, toStore] = [found, toStore].map((results) => results.filter((one) => !isOfProblem(one)));
    versions.set(spec.reference, version);
    specsByFile.set(spec.file === undefined ? problem.name : splitExport(spec.file).path, spec);
    return found
      .filter(isOfProblem)
      .flatMap(({ result }) => result.findings.flatMap((finding) => replayable(problem, finding)));
  };
  try {
    for (let open = flags.open; !interrupt.aborted; ) {
      round = new AbortController();
      const ended = new Promise((resolve) => round.signal.addEventListener('abort', resolve));
      dependencies.startRound();
      const start = Date.now();
      const report = await check({
        ...proofOptions({ ...flags, seed }, round.signal),
        store: false,
        first,
        savedSince,
        onDependencies,
      });
      if (report.interrupted && !interrupt.aborted) continue;
      const results = report.problems.map((result) => ({
        spec: (specsByFile.get(result.file ?? '') ?? specsByFile.get(result.name)) as TargetSpec,
        result: { ...result, findings: result.findings.filter(isWorthStoring) },
      }));
      found.unshift(...results);
      // A save that bears on no solution leaves the last report in its place.
      const isIdle = savedSince !== undefined && report.unchangedSince !== undefined;
      const exitCode = isIdle ? EXIT.held : await publish(report, { ...flags, open });
      if (report.problems.length > 0 || report.unchecked || isIdle) savedSince = start;
      if (exitCode !== EXIT.couldNotCheck) toStore.unshift(...results);
      open = false;
      if (!round.signal.aborted) printError('watching for the next save; Ctrl-C ends');
      await ended;
    }
  } finally {
    dependencies.close();
    await watcher.close();
    if (flags.store) storeOnExit(toStore, flags);
  }
  return EXIT.interrupted;
}
