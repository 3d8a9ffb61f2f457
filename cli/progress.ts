import { Presets, SingleBar } from 'cli-progress';

const STEPS = 1000;

/** A bar with the time left, on standard error. */
export class Progress {
  private bar: SingleBar | undefined;
  private problem = '';
  private fraction = 0;

  readonly update = (problem: string, fraction: number): void => {
    if (!this.bar || problem !== this.problem || fraction < this.fraction / 2) {
      this.stop();
      const format = `${problem} {bar} {percentage}%, {eta_formatted} left`;
      // By default it turns line wrapping off and takes over Ctrl-C.
      const options = {
        format,
        clearOnComplete: true,
        linewrap: true,
        gracefulExit: false,
        barsize: 30,
        fps: 5,
        etaBuffer: 2000,
      };
      this.bar = new SingleBar(options, Presets.shades_classic);
      this.bar.start(STEPS, 0);
    }
    this.problem = problem;
    this.fraction = fraction;
    this.bar.update(fraction * STEPS);
  };

  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}
