import type { SingleBar } from 'cli-progress';
import type { Hooks } from '../api/run-proof.ts';

type ProgressHooks = Pick<Hooks, 'onProgress' | 'onFilesDone'>;

const STEPS = 1000;
const FORMATS = {
  search: '{problem} {bar} {percentage}%, {eta_formatted} left',
  other: '{problem}: {activity} ({duration_formatted})',
  files: '{bar} {value} of {total} files done ({duration_formatted})',
};
/** By default a bar turns line wrapping off and takes over Ctrl-C. */
const BAR_OPTIONS = {
  clearOnComplete: true,
  linewrap: true,
  gracefulExit: false,
  barsize: 30,
  fps: 5,
  etaBuffer: 2000,
};

/**
 * Runs `work` with a bar and the time left, or a word on what else is going on. Files that run side by side share one
 * bar, which counts them. Only a terminal gets any of these.
 */
export async function withProgress<T>(work: (hooks: ProgressHooks) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work({});
  const { Presets, SingleBar } = await import('cli-progress');
  let bar: SingleBar | undefined;
  let shown = '';
  /** Replaces the bar, unless it shows this stage already. */
  const show = (stage: string, format: string, total: number, words?: object): void => {
    if (shown === stage) return;
    shown = stage;
    bar?.stop();
    bar = new SingleBar({ ...BAR_OPTIONS, format }, Presets.shades_classic);
    bar.start(total, 0, words);
  };
  return work({
    onProgress(problem, progress) {
      const activity = typeof progress === 'string' ? progress : '';
      show(`${problem}: ${activity}`, activity ? FORMATS.other : FORMATS.search, STEPS, { problem, activity });
      if (typeof progress === 'number') bar?.update(progress * STEPS);
    },
    onFilesDone(done, total) {
      show('files', FORMATS.files, total);
      bar?.update(done);
    },
  }).finally(() => bar?.stop());
}
