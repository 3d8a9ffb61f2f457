/** Finds out from the probes how a program wants to be run. */
import { type Outcome, WARM_DIFFERS } from '../../model/subject.ts';
import type { SourceFile } from '../languages/language.ts';
import { textIfAny } from './dependencies.ts';
import { inputFileNames, namedFiles } from './input-files.ts';
import type { Probing } from './probing.ts';
import type { Delivery } from './work-dir.ts';

const answersIn = (outcomes: Outcome[]): string[] =>
  outcomes.filter((outcome) => !outcome.error).map(({ output }) => output);

/** Whether a program answers every probe rightly, in fresh processes. For an oracle, any answer counts. */
export async function passesProbes(probing: Probing): Promise<boolean> {
  const answers = answersIn(await probing.fresh());
  return (await probing.expectedAnswers()).every(
    (expected, index) => index < answers.length && answers[index] === (expected ?? answers[index]),
  );
}

/** A source may load a module of the user's if it has an `import`, or requires more than Node's usual modules. */
const MAY_LOAD = /\bimport\b|\brequire\s*\((?!\s*["'](node:[\w/]+|fs|readline|path)["'])/;

/** The source together with the user's own modules that it has loaded, since any of them may read the input. */
export async function withLoadedModules(probing: Probing, source: string): Promise<string> {
  const { program } = probing;
  if (!program.launch.loadLog || !MAY_LOAD.test(source)) return source;
  // One run shows which modules it loads.
  await probing.fresh(1);
  const own = program.dependencies.list();
  return [source, ...own.filter((path) => !/\/node_modules\/|\.json$/.test(path)).map(textIfAny)].join('\n');
}

/**
 * Supplies the input under the file names that the source reads, if that helps. It is tried first, since some
 * programs take the presence of such a file as a sign to write their answer elsewhere. A file that lies beside the source
 * may be a table that the program needs, so a copy of it is tried too.
 */
export async function chooseDelivery(probing: Probing, source: SourceFile): Promise<void> {
  const { program, probes } = probing;
  const fileNames = inputFileNames(source.text);
  const plain: Delivery = { fileNames: [], crlf: false };
  if (fileNames.length === 0) return;
  const copies = Object.fromEntries(namedFiles(source, 'data').map(({ name, bytes }) => [name, bytes]));
  const deliveries: Delivery[] = [plain, { fileNames, crlf: false }];
  if (source.text.includes('\\r\\n')) deliveries.push({ fileNames, crlf: true });
  if (Object.keys(copies).length > 0) deliveries.push({ ...plain, copies });
  const expected = await probing.expectedAnswers();
  let best = { delivery: deliveries[1], score: 0 };
  for (const delivery of deliveries) {
    probing.deliver(delivery);
    const answers = answersIn(await probing.fresh());
    const right = answers.filter((answer, index) => answer === expected[index]).length;
    // Among deliveries that are equally wrong, the one that the answers depend on is the one that is read.
    const score = right * probes.length + new Set(answers.filter(Boolean)).size;
    // If the answers do not depend on the input, the copy is an old input that the program reads in its place.
    if (delivery.copies && new Set(answers).size < 2) continue;
    if (score > best.score) best = { delivery, score };
    if (right === probes.length) break;
  }
  probing.deliver(best.delivery);
  if (best.delivery.crlf) program.dropWarmRunners('it needs a file with CRLF');
  if (best.delivery.copies) {
    program.notes.push(`It was given a copy of ${Object.keys(copies).join(', ')}. A judge would not have that.`);
  } else if (best.delivery !== plain && best.score > 0) {
    const lineEnds = best.delivery.crlf ? ', with CRLF line ends' : '';
    program.notes.push(`The input was also supplied as ${fileNames.join(', ')}${lineEnds}. A judge would not do that.`);
  }
}

/** Drops warm runners, up to one that gives the answers of fresh processes. */
export async function compareWarmWithFresh(probing: Probing): Promise<void> {
  const { program, probes } = probing;
  if (!program.isWarm) return;
  const fresh = answersIn(await probing.freshWithinTime());
  if (!probing.canRepeat) program.dropWarmRunners('--time was too short to try out a quicker way');
  else if (fresh.length === 0) program.dropWarmRunners('it answered none of the first inputs');
  while (program.isWarm) {
    const outcomes = await probing.run(probes.slice(0, fresh.length), false);
    if (JSON.stringify(answersIn(outcomes)) === JSON.stringify(fresh)) return;
    const hangs = outcomes.at(-1)?.error?.verdict === 'timeout';
    program.dropWarmRunner(hangs ? 'a small input took much longer in a warm runner' : WARM_DIFFERS);
  }
}
