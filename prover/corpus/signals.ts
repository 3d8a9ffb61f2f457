/** The features of an answer and of a trace. */
import { EQUAL, type Trace, type TraceMap } from '../../model/trace.ts';
import type { Corpus, Entry, Signal } from './corpus.ts';

/** Only the start of a long answer is looked at. */
const LONGEST_ANSWER = 2000;
const FEW_NUMBERS = 4;

/** The form of a word of an answer: the sign of a number, or the characters of anything else. */
function formOf(word: string): string {
  const number = Number(word);
  if (Number.isNaN(number)) return [...new Set(word)].sort().join('');
  return Math.abs(number) <= 1 ? String(number) : number < 0 ? '-2' : '2';
}

/**
 * For each size, the greatest and the least of an answer's numbers and each new form of answer. A few numbers may count
 * different things, so then each has its own greatest.
 */
export function offerAnswer(corpus: Corpus, entry: Entry, size: string, output: string): void {
  const words = output.slice(0, LONGEST_ANSWER).match(/[^\s,[\]]+/g) ?? [];
  const numbers = words.map(Number).filter(Number.isFinite);
  const others = corpus.signal('answer');
  others.offer(entry, [...new Set(words.map(formOf))].sort().join(' '));
  if (numbers.length === 0) return;
  others.offer(entry, `least at ${size}`, -Math.min(...numbers));
  const greatest = numbers.length <= FEW_NUMBERS ? numbers : [Math.max(...numbers)];
  for (const [place, number] of greatest.entries())
    corpus.signal('greatest answer').offer(entry, `${place} at ${size}`, number);
}

/** Counts fall into this many classes: 1, 2 and 3, and from there on one for each power of two. */
const COUNT_CLASSES = 36;
const classOf = (count: number): number => (count < 4 ? count : 33 - Math.clz32(count));

function offerCount(signal: Signal, entry: Entry, place: number, count: number): void {
  signal.offer(entry, place * COUNT_CLASSES + classOf(count));
}

/** How many blocks ran in all. Unlike the time, that is the same on every run. */
export function countSteps(trace: Trace, { blocks }: TraceMap): number {
  let steps = 0;
  for (let block = 0; block < blocks.length; block++) steps += trace[block];
  return steps;
}

/** Which blocks ran and how often, and how often the sides of each comparison were equal or, until they have been, how near. */
export function offerTrace(corpus: Corpus, entry: Entry, trace: Trace, { blocks }: TraceMap): void {
  const [counts, nearness] = [corpus.signal('counts'), corpus.signal('nearness')];
  for (let place = 0; place < trace.length; place++) {
    const value = trace[place];
    if (value === 0) continue;
    if (place < blocks.length) offerCount(counts, entry, place, value);
    else if (value < EQUAL) nearness.offer(entry, place, value);
    else {
      nearness.retire(place);
      offerCount(counts, entry, place, value - EQUAL);
    }
  }
}
