import type { Outcome } from '../../model/subject.ts';
import { textIfAny } from './dependencies.ts';
import { inputFileNames } from './input-files.ts';
import type { Program } from './program.ts';
import type { Delivery } from './work-dir.ts';

/** A small input for finding out how a program wants to be run. An oracle's own have no expected answer. */
export interface Probe {
  readonly input: string;
  readonly expected?: string;
}

/** A probe never leads to a finding, so a program that hangs need not get the full time-out. */
const PROBE_TIMEOUT = 900;

/** After this many milliseconds no further probe is begun, since a slow program would spend the run's time on them. */
const PROBING_TIME = 700;

export function probingAlarm(): () => boolean {
  const end = performance.now() + PROBING_TIME;
  return () => performance.now() > end;
}

/** All probes get one hash seed, so that two tries differ only in how the program was run. */
const PROBE_HASH_SEED = 1;

export const tryOn = (
  program: Program,
  probes: readonly Probe[],
  timeout: number,
  fresh: boolean,
  isTimeUp?: () => boolean,
): Promise<Outcome[]> =>
  program.run(
    probes.map((probe) => probe.input),
    {
      fresh,
      isTimeUp,
      timeout: Math.min(timeout, PROBE_TIMEOUT + (program.launch.startUpTime ?? 0)),
      hashSeeds: probes.map(() => PROBE_HASH_SEED),
    },
  );

const answersIn = (outcomes: Outcome[]): string[] =>
  outcomes.filter((outcome) => !outcome.error).map(({ output }) => output);

/** Whether a program answers every probe rightly, in fresh processes. For an oracle, any answer counts. */
export async function passesProbes(program: Program, probes: readonly Probe[], timeout: number): Promise<boolean> {
  const answers = answersIn(await tryOn(program, probes, timeout, true));
  return probes.every(
    ({ expected }, index) => index < answers.length && answers[index] === (expected ?? answers[index]),
  );
}

/** A source may load a module of the user's if it has an `import`, or requires more than Node's usual modules. */
const MAY_LOAD = /\bimport\b|\brequire\s*\((?!\s*["'](node:[\w/]+|fs|readline|path)["'])/;

/** The source together with the user's own modules that it has loaded, since any of them may read the input. */
export async function withLoadedModules(
  program: Program,
  source: string,
  probes: readonly Probe[],
  timeout: number,
): Promise<string> {
  if (!program.launch.loadLog || !MAY_LOAD.test(source)) return source;
  // One run shows which modules it loads.
  await tryOn(program, probes.slice(0, 1), timeout, true);
  const own = program.dependencies.list();
  return [source, ...own.filter((path) => !/\/node_modules\/|\.json$/.test(path)).map(textIfAny)].join('\n');
}

/**
 * Supplies the input under the file names that the source reads, if that helps. It is tried first, since some
 * programs take the presence of such a file as a sign to write their answer elsewhere.
 */
export async function chooseDelivery(
  program: Program,
  source: string,
  probes: readonly Probe[],
  timeout: number,
): Promise<Delivery> {
  const fileNames = inputFileNames(source);
  const plain: Delivery = { fileNames: [], crlf: false };
  if (fileNames.length === 0) return plain;
  const deliveries = [
    plain,
    { fileNames, crlf: false },
    ...(source.includes('\\r\\n') ? [{ fileNames, crlf: true }] : []),
  ];
  let best = { delivery: deliveries[1], score: 0 };
  for (const delivery of deliveries) {
    program.deliver(delivery);
    const answers = answersIn(await tryOn(program, probes, timeout, true));
    const right = answers.filter((answer, index) => answer === probes[index].expected).length;
    // Among deliveries that are equally wrong, the one that the answers depend on is the one that is read.
    const score = right * probes.length + new Set(answers.filter(Boolean)).size;
    if (score > best.score) best = { delivery, score };
    if (right === probes.length) break;
  }
  program.deliver(best.delivery);
  if (best.delivery.crlf) program.disableWarmRunner('it needs a file with CRLF');
  if (best.delivery !== plain && best.score > 0) {
    const lineEnds = best.delivery.crlf ? ', with CRLF line ends' : '';
    program.notes.push(`The input was also supplied as ${fileNames.join(', ')}${lineEnds}. A judge would not do that.`);
  }
  return best.delivery;
}

/** Keeps the warm runner only if it gives the answers that fresh processes give. */
export async function compareWarmWithFresh(program: Program, probes: readonly Probe[], timeout: number): Promise<void> {
  if (!program.isWarm) return;
  const fresh = answersIn(await tryOn(program, probes, timeout, true, probingAlarm()));
  const outcomes = await tryOn(program, probes.slice(0, fresh.length), timeout, false);
  const warm = answersIn(outcomes);
  if (fresh.length === 0) program.disableWarmRunner('it gave no answer to compare');
  else if (outcomes.at(-1)?.error?.verdict === 'timeout')
    program.disableWarmRunner('a small input took much longer under it than in a fresh process');
  else if (JSON.stringify(warm) !== JSON.stringify(fresh))
    program.disableWarmRunner('warm and fresh runs gave different results');
}
