import { GridproofError } from '../../model/error.ts';
import type { Input } from '../../model/input-kind.ts';
import { distinct, range } from '../../model/lists.ts';
import { type Problem, showInput } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import type { Target } from '../../prover/target.ts';
import { Scope } from '../../runners/process/scope.ts';
import type { HelperSetup } from '../../runners/program/helpers.ts';
import type { Options } from '../options.ts';
import { helperTimeout } from '../options.ts';
import { PROBES, programOptions, type ValidInputs } from './program-options.ts';

export interface Helpers extends Pick<Target, 'problem' | 'validate' | 'generate'> {
  readonly valid?: ValidInputs;
  /** What the report should say about the helpers, once the run is over. */
  helperNotes(): string[];
  /** The user's other files that the helper in a file is made of, as far as they are known by now. */
  helperDependencies(file: string): string[];
}

const TRIED = { generated: 300, fromGenerator: 16 };
/** A validator that accepts a lesser part of the inputs than this has left the run weak. */
const LEAST_ACCEPTED_PART = 0.2;

/** A few small inputs that the validator accepts. They come from --generator if no others are found. */
async function findValidInputs(
  { kind }: Problem,
  validate: ValidInputs['accepts'],
  generate: Target['generate'],
  { validator, maxSize = kind.generateUpTo }: Options,
): Promise<ValidInputs> {
  const random = seededRandom(0);
  const limited = kind.limitedTo(maxSize);
  const tried = range(TRIED.generated).map((index) => limited.generate(index % 2 ? 'small' : 'tiny', random));
  const probes: Input[] = [];
  async function takeFrom(inputs: Input[]): Promise<void> {
    for (const input of distinct(inputs, kind.key)) {
      if (probes.length < PROBES && (await validate(input))) probes.push(input);
    }
  }
  await takeFrom(tried);
  if (probes.length === 0 && generate)
    await takeFrom(
      (await generate(range(TRIED.fromGenerator))).sort((a, b) => kind.countValues(a) - kind.countValues(b)),
    );
  if (probes.length > 0) return { probes, accepts: validate };
  throw new GridproofError(
    `nothing was checked: the validator ${validator} rejects every input that was tried. It must exit with 0 or 42 ` +
      `for a legal one. If legal inputs are rare, add a --generator that makes them.\n${showInput(kind, tried[0])}`,
  );
}

/** Counts a validator's answers, for a note if it rejects most inputs. */
function withTally(validate: ValidInputs['accepts'], file: string): Pick<Helpers, 'validate' | 'helperNotes'> {
  let [asked, accepted] = [0, 0];
  return {
    async validate(input) {
      const isLegal = await validate(input);
      asked++;
      if (isLegal) accepted++;
      return isLegal;
    },
    helperNotes: () =>
      accepted < LEAST_ACCEPTED_PART * asked
        ? [
            `The validator ${file} rejected most inputs, so a fault may be missed. State its rules in the description, or add a --generator.`,
          ]
        : [],
  };
}

/** Calls `use` with the programs of --checker, --validator and --generator, and ends them afterwards. */
export async function withHelpers<T>(
  problem: Problem,
  options: Options,
  use: (helpers: Helpers) => Promise<T>,
): Promise<T> {
  const { checker, validator, generator } = options;
  const none: Helpers = { problem, helperNotes: () => [], helperDependencies: () => [] };
  if ((checker ?? validator ?? generator) === undefined) return use(none);
  const { openChecker, openGenerator, openValidator } = await import('../../runners/program/helpers.ts');
  const scope = new Scope(options.signal);
  try {
    const setup: HelperSetup = {
      scope,
      opened: new Map(),
      kind: problem.kind,
      settings: await programOptions(problem, { ...options, timeout: helperTimeout(options) }),
    };
    const helpers: Helpers = {
      ...none,
      helperDependencies: (file) => setup.opened.get(file)?.dependencies.list() ?? [],
      problem: checker === undefined ? problem : { ...problem, check: await openChecker(checker, setup) },
      generate: generator === undefined ? undefined : await openGenerator(generator, setup),
    };
    if (validator === undefined) return await use(helpers);
    const validate = await openValidator(validator, setup);
    const valid = await findValidInputs(problem, validate, helpers.generate, options);
    return await use({ ...helpers, ...withTally(validate, validator), valid });
  } finally {
    scope.close();
  }
}
