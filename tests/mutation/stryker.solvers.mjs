import { strykerOptions } from './stryker.mjs';

export default strykerOptions('solvers', ['solvers/*.ts']);
