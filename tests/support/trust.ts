import { folder, gridproofJson } from './run.ts';

export const SUM = { 'p.grid': 'a b\n1 <= a, b <= 100\n', 'brute.py': 'print(sum(map(int, input().split())))\n' };
export const RIGHT_SUM = 'a, b = map(int, input().split())\nprint(a + b)\n';

/** Checks the `main` among some files against their `p.grid` and `brute`, with the `checker` and `validator` among them. */
export function proveFiles(files, flags = '--runs 60') {
  const roles = { brute: 'oracle', main: 'solver', checker: 'checker', validator: 'validator' };
  const named = Object.keys(files).flatMap((name) => {
    const role = roles[name.split('.')[0].toLowerCase()];
    return role ? `--${role} ${name}` : [];
  });
  return gridproofJson(`prove p.grid ${named.join(' ')} --seed 1 ${flags}`, { cwd: folder(files) });
}
