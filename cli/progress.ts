import type { SingleBar } from 'cli-progress';
import type { Hooks } from '../api/run-proof.ts';

const STEPS = 1000;
const FORMATS = {
  search: '{problem} {bar} {percentage}%, {eta_formatted} left',
  other: '{problem}: {activity} ({duration_formatted})',
};

/** Runs `work` with a bar and the time left, or a word on what else is going on. Only a terminal gets either. */
export async function withProgress<T>(work: (onProgress: Hooks['onProgress']) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(undefined);
  const { Presets, SingleBar } = await import('cli-progress');
  let bar: SingleBar | undefined;
  let stage = '';
  const onProgress: Hooks['onProgress'] = (problem, progress) => {
    const activity = typeof progress === 'string' ? progress : '';
    if (stage !== problem + activity) {
      stage = problem + activity;
      bar?.stop();
      // By default it turns line wrapping off and takes over Ctrl-C.
      const options = {
        clearOnComplete: true,
        linewrap: true,
        gracefulExit: false,
        barsize: 30,
        fps: 5,
        etaBuffer: 2000,
      };
      bar = new SingleBar({ ...options, format: activity ? FORMATS.other : FORMATS.search }, Presets.shades_classic);
      bar.start(STEPS, 0, { problem, activity });
    }
    if (typeof progress === 'number') bar?.update(progress * STEPS);
  };
  return work(onProgress).finally(() => bar?.stop());
}
