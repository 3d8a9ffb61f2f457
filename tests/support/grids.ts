import { generateGrid } from '../../generators/random/generate-grid.ts';
import { gridOrder } from '../../generators/shrink/order.ts';
import { compareInputs } from '../../model/order.ts';
import { seededRandom } from '../../model/random.ts';

export const sampleGrid = (problem, scale, seed) => generateGrid(problem, scale, seededRandom(seed));
export const compare = (problem, a, b) => compareInputs(gridOrder(problem), a, b);
