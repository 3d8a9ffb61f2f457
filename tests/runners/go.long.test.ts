import { join } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import { checkSource } from '../support/ones.ts';
import { withBuild } from '../support/programs.ts';
import { ONES } from '../support/replay.ts';
import { folder, gridproof, gridproofJson, testWith } from '../support/run.ts';

const inGo = (end = 'fmt.Println(k)', name = 'main') => `// Counts the ones.
package ${name}
import "fmt"
func at(depth, place int) int { if depth == 0 { return []int{0}[place] }; return at(depth-1, place) }
func main() {
	var n, m, k, x int
	fmt.Scan(&n, &m)
	for i := 0; i < n*m; i++ { fmt.Scan(&x); k += x }
	${end}
}`;

afterEach(() => vi.unstubAllEnvs());

testWith('go')("a go.mod nearby and the user's settings change nothing, for a solution or an oracle", async () => {
  vi.stubEnv('GOOS', 'windows');
  vi.stubEnv('GOFLAGS', '-mod=vendor');
  const cwd = folder({
    ...ONES,
    'go.mod': 'module mine\ngo 1.999\n',
    'a_linux.go': inGo(),
    'brute.go': `${inGo()}// The oracle.\n`,
  });
  const { code, problem } = await gridproofJson('prove ones.grid --oracle brute.go --solver a_linux.go --runs 1', {
    cwd,
  });
  expect([code, problem.notes]).toEqual([0, []]);
});

testWith('go')('another package than main runs, with a note', async () => {
  expect(await checkSource('a.go', inGo(undefined, 'boj1992'))).toMatchObject({
    ok: true,
    notes: [expect.stringContaining('package boj1992')],
  });
});

testWith('go')("a panic in deep recursion keeps its message, and names the user's line", () =>
  withBuild({ '치즈.go': inGo('at(50, 7)') }, async (open, home) => {
    const [{ error }] = await open().run(['1 1\n0\n']);
    expect(error.detail).toContain('index out of range [7]');
    expect(error.detail).toContain(`\t${join(home, '치즈.go')}:4\n`);
  }),
);

testWith('go')('a validator that crashes has not said no', async () => {
  const cwd = folder({ ...ONES, 'a.go': inGo(), 'v.go': inGo('at(50, 7)') });
  const { code, err } = await gridproof('prove ones.grid --oracle brute.py --solver a.go --validator v.go', { cwd });
  expect([code, err]).toEqual([2, expect.stringContaining('the validator v.go failed')]);
});

testWith('go')("an import of the user's own package says why it fails", async () => {
  await expect(checkSource('a.go', 'package main\nimport _ "mine/util"\nfunc main() {}')).rejects.toThrow(
    /\/a\.go:2:8: [\s\S]*only the standard library/,
  );
});
