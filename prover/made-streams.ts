import { domainsOf } from '../generators/domains.ts';
import { drawGrid } from '../generators/draw-grid.ts';
import { sampleGrid } from '../generators/grid-arbitrary.ts';
import type { GridList } from '../generators/grid-list.ts';
import { SCALES, type Scale } from '../generators/sizes.ts';
import { sweepsOf } from '../generators/sweeps.ts';
import { GridproofError, messageOf } from '../grid/error.ts';
import type { Grid } from '../grid/grid.ts';
import { isLegal, limitedTo, obeysRule } from '../grid/space.ts';
import { type Law, MATCHES_ORACLE } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom, seedFrom } from '../model/random.ts';
import type { Plan } from './settings.ts';
import type { Stream } from './stream.ts';
import { faultyLaw, makeTrial, type SaltedTrial, trialOn } from './trial.ts';

/** A large grid costs a hundred small ones, so it is one in this many. */
const GRIDS_PER_LARGE = 16;
const SWEPT_PER_RUN = 2;
const SMALL_CHUNK = 32;
/** Every chunk of small grids starts with the smallest. */
const smallScale = (index: number): Scale =>
  index % SMALL_CHUNK < 14 ? 'tiny' : index % SMALL_CHUNK < 26 ? 'small' : 'medium';
const largeScale = (index: number): Scale => (index % 2 === 0 ? 'largest' : 'large');
/** A law that does not apply to a grid gets another, and after a few tries a smaller one. */
const TRIES = 24;
const TRIES_PER_SCALE = 6;

function lawsOwnGrid(space: Problem, law: Law, scale: Scale, seed: number): Grid | undefined {
  const random = seededRandom(seed);
  try {
    const grid = law.grids?.(() => drawGrid(space, scale, random), random) as Grid;
    return isLegal(space, grid) ? grid : undefined;
  } catch (thrown) {
    throw thrown instanceof GridproofError
      ? thrown
      : faultyLaw(law, `throws while it makes a grid: ${messageOf(thrown)}`);
  }
}

function generatedStreams(space: Problem, law: Law, plan: Plan): Stream[] {
  const generate = (kind: string, index: number, first: Scale): SaltedTrial | undefined => {
    for (let tries = 0; tries < TRIES; tries++) {
      const scale = SCALES[Math.max(0, SCALES.indexOf(first) - Math.floor(tries / TRIES_PER_SCALE))];
      const seed = seedFrom(plan.seed, space.name, law.name, kind, index, tries);
      const grid = law.grids ? lawsOwnGrid(space, law, scale, seed) : sampleGrid(space, scale, seed);
      const trial = grid && makeTrial(space, law, grid, seed + 1);
      if (trial) return trial;
    }
    return undefined;
  };
  const large = Math.floor(plan.runs / GRIDS_PER_LARGE);
  const small = Number.isFinite(plan.runs) ? plan.runs - large : Infinity;
  // A long run takes its grids in fewer messages, which leaves the cores to the jobs.
  const bulk = plan.deep ? 8 : 1;
  const common = { law, name: 'generated grids' };
  return [
    {
      ...common,
      kind: 'small',
      count: small,
      chunkSize: SMALL_CHUNK * bulk,
      trialAt: (index) => generate('small', index, smallScale(index)),
    },
    {
      ...common,
      kind: 'large',
      count: large,
      chunkSize: 4 * bulk,
      trialAt: (index) => generate('large', index, largeScale(index)),
    },
  ];
}

function listedStreams(problem: Problem, space: Problem, law: Law, plan: Plan): Stream[] {
  const listed = (list: GridList) => (index: number) => {
    const grid = list.gridAt(index);
    return obeysRule(space, grid) ? trialOn(grid) : undefined;
  };
  const streams: Stream[] = [];
  let total = 0;
  for (const domain of domainsOf(problem, plan.maxSide, plan.deep)) {
    total += domain.count;
    if (total > plan.enumerationLimit) break;
    // Chunks grow with the domain: a small one gives an early verdict, and a large one few messages.
    const chunkSize = domain.count > 20_000 ? 2048 : 128;
    streams.push({
      kind: 'enumeration',
      name: domain.name,
      law,
      count: domain.count,
      chunkSize,
      trialAt: listed(domain),
    });
  }
  for (const sweep of sweepsOf(space, plan.seed)) {
    const count = Math.min(sweep.count, Math.ceil((SWEPT_PER_RUN * plan.runs) / sweep.cost));
    streams.push({
      kind: 'sweep',
      name: 'sweeps',
      law,
      count,
      chunkSize: Math.ceil(32 / sweep.cost),
      trialAt: listed(sweep),
    });
  }
  return streams;
}

/** All the cases that a run makes itself: generated grids for each law, and for the oracle's, sweeps and enumeration. */
export function madeStreams(problem: Problem, plan: Plan): Stream[] {
  const space = limitedTo(problem, plan.maxSide);
  return problem.laws
    .filter((law) => plan.laws.includes(law.name))
    .flatMap((law) => {
      const [small, large] = generatedStreams(space, law, plan);
      return [small, ...(law.name === MATCHES_ORACLE ? listedStreams(problem, space, law, plan) : []), large];
    });
}
