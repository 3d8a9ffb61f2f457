import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { onPath } from '../../scripts/on-path.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/cli/bin.js');

/** A new folder with the given files. */
export function folder(files = {}) {
  const path = mkdtempSync(join(process.env.GRIDPROOF_TEST_ROOT, 't-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

export const read = (...parts) => readFileSync(join(...parts), 'utf8');

export function start([program, ...args], { cwd = folder(), env = {}, input = '' } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const seen = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    seen.out += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    seen.err += text;
  });
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, cwd, ...seen })));
  return { child, seen, done, cwd };
}

const words = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

export const startGridproof = (args, options) => start([process.execPath, BIN, ...words(args)], options);
export const gridproof = (args, options) => startGridproof(args, options).done;

export async function gridproofJson(args, options) {
  const result = await gridproof([...words(args), '--json'], options);
  const report = JSON.parse(result.out);
  return { ...result, report, problem: report.problems?.[0], finding: report.problems?.[0]?.findings?.[0] };
}

export async function until(condition) {
  while (!condition()) await sleep(20);
}

/** A test that is skipped, visibly, without its tools. With GRIDPROOF_NO_SKIPS it runs anyway, and so fails. */
export const testWith = (...tools) => test.skipIf(!process.env.GRIDPROOF_NO_SKIPS && !tools.every(onPath));
