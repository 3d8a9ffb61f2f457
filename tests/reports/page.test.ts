import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chessboard, quadtree } from '../../index.ts';
import { htmlReport } from '../../reports/html/page.ts';
import { chromiumPath, launchChromium } from '../../scripts/browser.ts';
import { holesReport, largestReport, nastyReport, reportOf } from '../support/reports.ts';
import { folder } from '../support/run.ts';

describe.skipIf(!chromiumPath && !process.env.GRIDPROOF_NO_SKIPS)('the page, in Chromium', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Opens a report, uses it, and checks that the page neither complained nor asked for anything. */
  async function visit(report, use, options = {}) {
    const url = pathToFileURL(join(folder({ 'index.html': htmlReport(report) }), 'index.html')).href;
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
    const page = await context.newPage();
    const incidents = [];
    page.on('console', (message) => incidents.push(message.text()));
    page.on('pageerror', (error) => incidents.push(error.message));
    page.on('request', (request) => request.url() === url || incidents.push(request.url()));
    await page.goto(url);
    await use(page);
    await context.close();
    expect(incidents).toEqual([]);
  }

  test('the slider and the buttons work from the keyboard', async () => {
    const report = await holesReport();
    const [finding] = report.problems[0].findings;
    finding.command = "npx gridproof prove cheese --solver 'a b.cpp'";
    await visit(report, async (page) => {
      const picture = () => page.locator('.why svg').screenshot();
      const first = await picture();
      for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
      await page.keyboard.press('ArrowRight');
      expect(await page.textContent('.why figcaption')).toBe('hour 2');
      expect((await picture()).equals(first)).toBe(false);
      await page.keyboard.press('Home');
      expect((await picture()).equals(first)).toBe(true);
      for (const [name, text] of [
        ['Copy input', finding.input],
        ['Copy command', finding.command],
      ]) {
        await page.getByRole('button', { name }).press('Enter');
        await expect.poll(() => page.evaluate(() => navigator.clipboard.readText()), { timeout: 10_000 }).toBe(text);
      }
      expect(await page.locator('.steps li').count()).toBe(finding.steps.length);
    });
  });

  test('it fits a phone, in light and in dark', async () => {
    const report = await reportOf(chessboard, chessboard.mistakes[0].solve);
    const backgrounds = new Set();
    for (const colorScheme of ['light', 'dark']) {
      await visit(
        report,
        async (page) => {
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
          expect(await page.locator('.why .focus').isVisible()).toBe(true);
          backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
        },
        { colorScheme, viewport: { width: 360, height: 700 } },
      );
    }
    expect(backgrounds.size).toBe(2);
  });

  test('a passing run shows what was proved and tested, and its charts', async () => {
    await visit(await reportOf(quadtree, quadtree.solver), async (page) => {
      expect(await page.textContent('.laws')).toMatch(/proved for every image up to 2×2 \(18\).*tested 50 cases/s);
      expect(await page.locator('.chart').count()).toBe(2);
    });
  });

  test('hostile text stays text', async () => {
    await visit(await nastyReport(), async (page) => {
      expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 1]);
      expect(await page.locator('.answers pre').last().textContent()).toContain(
        '</pre></script><img src=x onerror=alert(1)>]]>&lt;',
      );
    });
  });

  test('a 100×100 finding with all its hours stays small', async () => {
    const report = await largestReport();
    expect(Buffer.byteLength(htmlReport(report))).toBeLessThan(1_000_000);
    await visit(report, async (page) => {
      await page.getByRole('slider').press('End');
      expect(await page.textContent('.why figcaption')).toBe('gone in 97 hours');
      expect(await page.locator('*').count()).toBeLessThan(2000);
    });
  });
});
