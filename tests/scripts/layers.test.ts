import { expect, test } from 'vitest';
import { checkImports } from '../../scripts/check-layers.ts';

test.each([
  ['prover/failure/a.ts', "import type { Grid } from '../../grid/grid.ts';", 1],
  ['prover/a.ts', "await import('../generators/grids.ts');", 1],
  ['store/a.ts', "export * from '../reports/json.ts';", 1],
  ['api/a.ts', "import '../index.ts'; import 'gridproof';", 2],
  ['prover/failure/a.ts', "import '../plan.ts'; import '../../model/law.ts'; import 'node:fs';", 0],
])('%s with %s breaks the layers %i times', (file, source, count) => {
  expect(checkImports(file, source)).toHaveLength(count);
});
