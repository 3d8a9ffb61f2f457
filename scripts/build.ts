/** Compiles the package into dist/, and copies beside the code what it reads at run time. */
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const ASSET_FOLDERS = ['model', 'properties/regressions', 'reports/html', 'runners/languages'];

const out = process.argv[2] ?? 'dist';
rmSync(out, { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
// `npm run types` checks the types; doing it again here would slow every install.
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--noCheck', '--outDir', out], { stdio: 'inherit' });
for (const folder of ASSET_FOLDERS) {
  cpSync(folder, join(out, folder), {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || !path.endsWith('.ts'),
  });
}
chmodSync(join(out, 'cli/bin.js'), 0o755);
