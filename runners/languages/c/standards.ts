/** The standards of C and C++, as `-std` flags. */
import { GridproofError } from '../../../model/error.ts';

/** The years of the standards that compilers also know by the names of their drafts. */
const DRAFTS: Readonly<Record<string, string>> = {
  '0x': '11',
  '1x': '11',
  '1y': '14',
  '1z': '17',
  '2a': '20',
  '2b': '23',
  '2x': '23',
  '2c': '26',
};

/** The compiler does not know the standard that the user asked for. */
export class RefusedStandard extends GridproofError {}

export const isStandardFlag = (word: string): boolean => /^--?std=/.test(word);

/** The standard that some environment variables ask for. The last one counts, as on a compiler's command line. */
export function chosenStandard(variables: readonly string[]): { flag: string; variable: string } | undefined {
  return variables
    .flatMap((variable) =>
      (process.env[variable] ?? '')
        .split(/\s+/)
        .filter(isStandardFlag)
        .map((flag) => ({ flag, variable })),
    )
    .at(-1);
}

/** `-std=gnu++2b` is C++23. */
export function nameOfStandard(flag: string): string {
  const year = flag.slice(-2);
  return `${flag.includes('++') ? 'C++' : 'C'}${DRAFTS[year] ?? year}`;
}

/** The lines of a compiler's message that each begin an error. */
export const errorsIn = (said: string): string[] => said.match(/^.*\berror: .*/gm) ?? [];
