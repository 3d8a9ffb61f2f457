import { watch } from 'chokidar';
import type { Options } from '../api/options.ts';
import { anySeed } from '../api/options.ts';
import type { Hooks } from '../api/run-proof.ts';
import { selectTargets } from '../api/target/select.ts';
import { isWorthStoring, storeFindings } from '../api/target/stored-cases.ts';
import { GridproofError, messageOf } from '../model/error.ts';
import type { ProblemReport, Report } from '../model/report.ts';
import { readSource } from '../runners/languages/source-file.ts';
import { toStoredCase } from '../store/regressions.ts';
import type { Flags } from './flags.ts';
import { EXIT, printError } from './output.ts';
import { proofOptions, regressionsFolder } from './proof-options.ts';
import { publish } from './publish.ts';

/** Editors save in several writes. */
const SETTLE = { stabilityThreshold: 80, pollInterval: 20 };

function storeOnExit(results: readonly ProblemReport[], flags: Flags): void {
  const lines = results.flatMap((result) => {
    result.notes = [];
    storeFindings(result, regressionsFolder(flags));
    return [...result.findings.flatMap(({ stored }) => (stored ? `stored ${stored}` : [])), ...result.notes];
  });
  for (const line of new Set(lines)) printError(line);
}

/** Checks again on each save, until it is interrupted. A save during a run ends that run. */
export async function watchSolvers(
  named: string[],
  flags: Flags,
  interrupt: AbortSignal,
  check: (options: Options & Hooks) => Promise<Report>,
): Promise<number> {
  if (!flags.solver) throw new GridproofError('--watch needs --solver FILE, the file to watch');
  // What no save can mend is refused at once.
  await selectTargets(named, proofOptions(flags, interrupt));
  for (const file of flags.solver) readSource(file);

  const seed = flags.seed ?? anySeed();
  const found: ProblemReport[] = [];
  let round = new AbortController();
  const endRound = (): void => round.abort();
  const watcher = watch(flags.solver, { ignoreInitial: true, awaitWriteFinish: SETTLE });
  watcher
    .on('add', endRound)
    .on('change', endRound)
    .on('error', (thrown) => printError(messageOf(thrown)));
  interrupt.addEventListener('abort', endRound);
  await new Promise<void>((ready) => watcher.once('ready', ready));

  const first: Hooks['first'] = ({ problem }) =>
    found
      .filter(({ name }) => name === problem.name)
      .flatMap(({ findings }) => findings.map((finding) => toStoredCase(problem, finding)));
  try {
    for (let open = flags.open; !interrupt.aborted; ) {
      round = new AbortController();
      const ended = new Promise((resolve) => round.signal.addEventListener('abort', resolve));
      const report = await check({ ...proofOptions({ ...flags, seed }, round.signal), store: false, first });
      if (report.interrupted && !interrupt.aborted) continue;
      found.unshift(
        ...report.problems.map((result) => ({ ...result, findings: result.findings.filter(isWorthStoring) })),
      );
      await publish(report, { ...flags, open });
      open = false;
      if (!round.signal.aborted) printError('watching for the next save; Ctrl-C ends');
      await ended;
    }
  } finally {
    await watcher.close();
    if (flags.store) storeOnExit(found, flags);
  }
  return EXIT.interrupted;
}
