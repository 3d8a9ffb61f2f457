/** What the runners measure of one case. The programs keep as many megabytes as their input says, or sleep for 0. */
import { expect } from 'vitest';
import { withBuild } from '../support/programs.ts';
import { testWith } from '../support/run.ts';

const PROGRAMS = [
  [
    'gcc',
    'a.c',
    `#include <stdio.h>
#include <unistd.h>
volatile char kept[1 << 30];
int main(void) { int n; scanf("%d", &n); for (int i = 0; i < n << 20; i += 4096) kept[i] = 1; usleep(n ? 20000 : 400000); }`,
  ],
  ['python3', 'a.py', 'import time\nn = int(input())\nkept = b"x" * (n << 20)\ntime.sleep(0.02 if n else 0.4)\n'],
  [
    'node',
    'a.js',
    `const n = Number(require('fs').readFileSync(0, 'utf8'));
const kept = new Uint8Array(n << 20).fill(1); setTimeout(() => kept[0], n ? 20 : 400);`,
  ],
  [
    'java',
    'Main.java',
    `public class Main { static byte[] kept; public static void main(String[] args) {
  int n = new java.util.Scanner(System.in).nextInt();
  new Thread(() -> { kept = new byte[n << 20]; try { Thread.sleep(n > 0 ? 20 : 400); } catch (Exception e) {} }).start(); } }`,
  ],
];

for (const [tool, name, source] of PROGRAMS) {
  testWith(tool)(`${name}: each case has its own memory, and sleep is no CPU time`, () =>
    withBuild({ [name]: source }, async (open) => {
      const program = open();
      const [, heavy, light, sleeping] = await program.run(['1\n', '100\n', '1\n', '0\n'], { measured: true });
      const [fresh] = await program.run(['100\n'], { fresh: true, measured: true });
      expect(program.isWarm).toBe(true);
      expect(heavy.megabytes).toBeGreaterThan(95);
      expect(heavy.megabytes).toBeLessThan(130);
      expect(light.megabytes).toBeLessThan(30);
      expect(fresh.megabytes).toBeGreaterThan(95);
      expect(heavy.ms).toBeGreaterThan(0);
      expect(sleeping.ms).toBeLessThan(sleeping.elapsed);
    }),
  );
}
