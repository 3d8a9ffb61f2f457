/** Makes docs/report.png from a real run on an example. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './browser.ts';

const folder = mkdtempSync(join(tmpdir(), 'gridproof-screenshot-'));
try {
  const flags = ['--solver', 'examples/cheese/wrong.cpp', '--seed', '1', '--no-store', '--out', folder];
  const { status, stderr } = spawnSync('npm', ['run', '-s', 'prove', '--', 'cheese', ...flags], { encoding: 'utf8' });
  if (status !== 1) throw new Error(`the wrong example was not caught: ${stderr}`);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 900, height: 760 } });
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  writeFileSync('docs/report.png', await page.screenshot());
  await browser.close();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
