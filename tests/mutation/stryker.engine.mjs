import { strykerOptions } from './stryker.mjs';

// The code that says "proved", "smallest" and "passed".
export default strykerOptions('engine', ['prover/summary.ts', 'prover/failure/shrink.ts', 'model/report.ts']);
