import { GridproofError } from '../grid/error.ts';
import type { Report } from '../model/report.ts';

interface Part {
  readonly folder: string;
  readonly report: Report;
}

const FLAGS = {
  runs: '--runs',
  time: '--time',
  maxSize: '--max-size',
  laws: '--law',
  deep: '--deep',
  strict: '--strict',
  keepGoing: '--keep-going',
};

/** All that shards of one run have in common, by the name that an error gives it. */
function traitsOf({ seed, shard, settings, problems }: Report): Record<string, unknown> {
  return {
    'number of shards': shard?.count,
    seed,
    ...Object.fromEntries(Object.entries(FLAGS).map(([field, flag]) => [flag, settings[field as keyof typeof FLAGS]])),
    'list of problems': problems.map((problem) => problem.name),
    ...Object.fromEntries(
      problems.map((problem, index) => [`subject ${index + 1} (${problem.name}), by its content`, problem.fingerprint]),
    ),
    'list of laws': problems.map((problem) => problem.laws.map((law) => law.name)),
  };
}

/** Refuses reports that are not all the shards of one finished run, each once. */
export function checkShards(parts: readonly Part[]): void {
  const seen = new Map<number, string>();
  const expected = traitsOf(parts[0].report);
  for (const { folder, report } of parts) {
    if (!report.shard) throw new GridproofError(`${folder} is no shard: its run had no --shard`);
    const name = `shard ${report.shard.index}/${report.shard.count}`;
    if (report.interrupted) throw new GridproofError(`${name} in ${folder} was interrupted`);
    if (report.error !== null) throw new GridproofError(`${name} in ${folder} could not check: ${report.error}`);
    for (const [trait, value] of Object.entries(traitsOf(report))) {
      const [own, first] = [value, expected[trait]].map((one) => JSON.stringify(one));
      if (own !== first)
        throw new GridproofError(`${folder} has another ${trait} than ${parts[0].folder}: ${own}, not ${first}`);
    }
    if (seen.has(report.shard.index))
      throw new GridproofError(`${name} is repeated: in ${seen.get(report.shard.index)} and in ${folder}`);
    seen.set(report.shard.index, folder);
  }
  const count = parts[0].report.shard?.count ?? 0;
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !seen.has(index));
  if (missing.length > 0)
    throw new GridproofError(`missing: shard ${missing.map((index) => `${index}/${count}`).join(', ')}`);
}
