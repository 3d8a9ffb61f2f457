import { draftDescription } from '../../input/draft/draft.ts';
import { readLimited } from '../../store/read-file.ts';
import { EXIT, print, printError } from '../output.ts';

/** Only the draft goes to standard output, so that `> my.grid` saves a description. */
export async function run(files: string[]): Promise<number> {
  const paths = (files.length > 0 ? files : ['-']).map((file) => (file === '-' ? undefined : file));
  const { text, hints } = draftDescription(
    paths.map((path) => ({ source: path ?? 'standard input', content: readLimited(path) })),
  );
  print(text);
  for (const hint of hints) printError(hint);
  return EXIT.held;
}
