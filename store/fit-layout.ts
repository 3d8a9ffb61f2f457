/**
 * A program gets a sample as gridproof writes it, not as it stands in its file. Where the two differ in more than
 * spaces, the judge's inputs have another layout than the generated ones, and a right program would fail on those.
 */
import { quote } from '../input/text/lines.ts';
import { tokensOf } from '../model/answer.ts';
import { LINE_END } from '../model/decode-text.ts';
import { GridproofError } from '../model/error.ts';

const linesOf = (text: string): string[] =>
  text
    .trim()
    .split(LINE_END)
    .map((line) => tokensOf(line).join(' '));

function describeDifference(found: string, wanted: string): string {
  if (found === '') return 'this line is blank, and the layout has no blank line here';
  if (wanted === '') return 'the layout has a blank line here';
  const shown = `found ${quote(found)}, where the layout has ${quote(wanted)}`;
  if (found.toLowerCase() === wanted.toLowerCase()) return `the letter case differs: ${shown}`;
  if (found.replaceAll(' ', '') === wanted.replaceAll(' ', '')) return `the spaces between cells differ: ${shown}`;
  return shown;
}

/** `written` is the text that a program would get for the sample. */
export function checkFitsLayout(sample: string, written: string, source: string): void {
  // The JSON of typed fields has no layout.
  if (written.startsWith('{"')) return;
  const found = linesOf(sample);
  const wanted = linesOf(written);
  const at = found.findIndex((line, index) => line !== wanted[index]);
  if (at < 0) return;
  const firstLine = sample.split(LINE_END).findIndex((line) => line.trim() !== '') + 1;
  const why = describeDifference(found[at], wanted[at] ?? '');
  throw new GridproofError(`${source}, line ${firstLine + at}: the sample does not fit the layout: ${why}`);
}
