import { type ExportOptions, exportSet } from '../../api/export.ts';
import { counted } from '../../model/wording.ts';
import { inertInLogs, oneLine } from '../../reports/safe-text.ts';
import { interruptSignal } from '../interrupt.ts';
import { EXIT, print } from '../output.ts';
import { regressionsFolder } from '../proof-options.ts';

export async function run(problem: string, flags: ExportOptions): Promise<number> {
  const { count, notes } = await exportSet(problem, {
    ...flags,
    regressions: regressionsFolder(flags),
    signal: interruptSignal(),
  });
  const lines = [`Wrote ${counted(count, 'case')} to ${flags.out} (${flags.format}, seed ${flags.seed}).`, ...notes];
  print(inertInLogs(lines.map((line) => `${oneLine(line)}\n`).join('')));
  return EXIT.held;
}
