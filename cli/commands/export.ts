import { type ExportOptions, exportSet } from '../../api/export.ts';
import { counted } from '../../model/wording.ts';
import { inertInLogs, oneLine } from '../../reports/safe-text.ts';
import { interruptSignal } from '../interrupt.ts';
import { EXIT, print, printError } from '../output.ts';
import { withProgress } from '../progress.ts';
import { regressionsFolder } from '../proof-options.ts';

export async function run(problem: string, flags: ExportOptions): Promise<number> {
  const options = { ...flags, regressions: regressionsFolder(flags), signal: interruptSignal() };
  const { count, notes, catches, error } = await withProgress((onProgress) =>
    exportSet(problem, { ...options, onProgress }),
  );
  const lines = [
    `Wrote ${counted(count, 'case')} to ${flags.out} (${flags.format}, seed ${flags.seed}).`,
    ...notes,
    ...catches,
  ];
  print(inertInLogs(lines.map((line) => `${oneLine(line)}\n`).join('')));
  if (error === null) return EXIT.held;
  printError(error);
  return EXIT.couldNotCheck;
}
