/** The inputs that have shown something new, from which the search makes others. It knows them only by their features. */
import type { Input } from '../../model/input-kind.ts';
import type { Random } from '../../model/random.ts';

export interface Entry {
  readonly input: Input;
  /** How many values it holds. */
  readonly values: number;
  /** Roughly how many of the cheapest cases take as long as it does. */
  readonly cost: number;
}

/** The best input for one key of a signal. */
interface Feature {
  entry: Entry;
  score: number;
  /** How often it has been mutated since its score last rose, or been shown again by another input. */
  uses: number;
}

/** An answer may take endless forms, and one signal must not fill the memory. */
const MOST_FEATURES = 4000;
/** This part of the parents are among the few features that rose last, since one rise often leads to the next. */
const RECENT = { part: 0.4, count: 8 };
/** After so many inputs that were too costly, any is taken. */
const TRIES = 30;

const RETIRED = 'retired';

/** One way to tell inputs apart, such as the branches that they take. */
export class Signal {
  private readonly byKey = new Map<string | number, Feature | typeof RETIRED>();
  private features: Feature[] = [];
  private recent: Feature[] = [];

  get isEmpty(): boolean {
    return this.features.length === 0;
  }

  /** Its inputs, those with the greatest score first. */
  get best(): Input[] {
    return this.features.toSorted((a, b) => b.score - a.score).map(({ entry }) => entry.input);
  }

  /**
   * Keeps an input if its key is new, or its score the best for that key. On a tie it is kept unless it is larger, so
   * that the search moves on where the score is level. A key without a score only has to be reached.
   */
  offer(entry: Entry, key: string | number, score?: number): void {
    let feature = this.byKey.get(key);
    if (feature === RETIRED) return;
    if (!feature) {
      if (this.features.length === MOST_FEATURES) return;
      feature = { entry, score: -Infinity, uses: 0 };
      this.byKey.set(key, feature);
      this.features.push(feature);
    }
    const rise = (score ?? 0) - feature.score;
    if (score === undefined) feature.uses++;
    if (rise === 0 && entry.values <= feature.entry.values) feature.entry = entry;
    if (rise <= 0) return;
    Object.assign(feature, { entry, score: score ?? 0, uses: 0 });
    if (this.recent.includes(feature)) return;
    this.recent.unshift(feature);
    this.recent.splice(RECENT.count);
  }

  /** Ends the search for a key that can get no better. */
  retire(key: string | number): void {
    const feature = this.byKey.get(key);
    if (feature === RETIRED) return;
    this.byKey.set(key, RETIRED);
    this.features = this.features.filter((other) => other !== feature);
    this.recent = this.recent.filter((other) => other !== feature);
  }

  /** An input to mutate. Rare features come first, and a costly input is taken so much less often as it costs more. */
  pick(random: Random): Entry {
    for (let tries = 1; ; tries++) {
      const among = random.chance(RECENT.part) && this.recent.length > 0 ? this.recent : this.features;
      const [one, rival] = [random.pick(among), random.pick(among)];
      const chosen = one.uses <= rival.uses ? one : rival;
      if (tries < TRIES && !random.chance(1 / chosen.entry.cost)) continue;
      chosen.uses++;
      return chosen.entry;
    }
  }
}

export class Corpus {
  private readonly signals = new Map<string, Signal>();

  signal(name: string): Signal {
    const signal = this.signals.get(name) ?? new Signal();
    this.signals.set(name, signal);
    return signal;
  }

  /** Each signal gets the same share, however many features it has. Nothing, while the corpus is empty. */
  pick(random: Random): Entry | undefined {
    return random.pick([...this.signals.values()].filter(({ isEmpty }) => !isEmpty))?.pick(random);
  }
}
