import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import type { ProblemReport, Report } from '../../model/report.ts';
import { counted, figure } from '../../model/wording.ts';
import { conclusionOf, type Result, resultOf, titleOf } from '../phrases.ts';
import { describeTargets } from '../run-phrases.ts';
import { describeWorstCase, worstInputs } from '../worst-case.ts';
import { preformatted } from './blocks.ts';
import { findingHtml } from './finding.ts';
import { html, Markup } from './markup.ts';
import { Painter } from './svg.ts';

const SIGNS = { proved: '✓✓', tested: '✓', failed: '✗', skipped: '–' };

const MEANINGS: Partial<Record<Result, string>> = {
  proved: '“Proved” means that every input of these sizes was run, so none of them can fail.',
  tested: '“Tested” means that these cases passed. Another input may still fail.',
};

const asset = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The package holds it compiled, and a checkout does not. */
function pageScript(): string {
  if (extname(import.meta.url) === '.js') return asset('./page-script.js');
  const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  return esbuild.transformSync(asset('./page-script.ts'), { loader: 'ts' }).code;
}

function chart(title: string, counts: Readonly<Record<string, number>>): Markup | false {
  const most = Math.max(0, ...Object.values(counts));
  const rows = Object.entries(counts).map(
    ([name, count]) =>
      html`<tr><th scope="row">${name}</th><td class="count">${figure(count)}</td><td class="track"><span style="width:${((100 * count) / most).toFixed(1)}%"></span></td></tr>`,
  );
  return most > 0 && html`<table class="chart"><caption>${title}</caption>${rows}</table>`;
}

const notesHtml = (notes: readonly string[]): Markup[] => notes.map((note) => html`<p class="note">${note}</p>`);

function worstCaseHtml(problem: ProblemReport): Markup | false {
  const words = describeWorstCase(problem);
  const links = worstInputs(problem).map(
    ({ role, name, size }) => html` The ${role} input (${size}) is <a href="${name}">${name}</a>.`,
  );
  return words !== undefined && html`<p class="note">Worst case: ${words}.${links}</p>`;
}

function lawRows({ laws }: ProblemReport): Markup[] {
  const results = laws.map(resultOf);
  return laws.map((law, index) => {
    const { result, extent } = results[index];
    const meaning = results.findIndex((other) => other.result === result) === index && MEANINGS[result];
    return html`<tr><th scope="row">${law.name}<small>${law.statement}</small></th><td><b class="${result}"><span aria-hidden="true">${SIGNS[result]}</span> ${result}</b> ${extent}${meaning && html`<small>${meaning}</small>`}</td></tr>`;
  });
}

function problemHtml(problem: ProblemReport, painter: Painter): Markup {
  return html`<section>
<h2>${problem.name}: <code>${problem.subject}</code></h2>
${problem.findings.map((finding) => findingHtml(problem, finding, painter))}
<table class="laws"><caption>Laws, after ${counted(problem.executions, 'run')}</caption>${lawRows(problem)}</table>
${worstCaseHtml(problem)}${notesHtml([...describeTargets(problem).map((text) => `Best targets: ${text}.`), ...problem.leftOut.map((text) => `Left out: ${text}.`), ...problem.notes])}
<div class="charts">${chart('Generated inputs, by size', problem.sizes)}${chart('What the generated inputs exercised', problem.labels)}</div>
</section>`;
}

/** One page that needs nothing else. Its policy forbids every request. */
export function htmlReport(report: Report): string {
  const painter = new Painter();
  const problems = report.problems.map((problem) => problemHtml(problem, painter));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="gridproof">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>gridproof: ${titleOf(report)}</title>
<style>${new Markup(asset('./page.css'))}</style>
</head>
<body>
${painter.definitions()}
<main>
<header><h1 class="${report.ok ? 'passed' : 'failed'}">${conclusionOf(report)}</h1><p>gridproof: ${titleOf(report)}</p></header>
${report.error !== null && preformatted(report.error)}${notesHtml(report.notes)}
${problems}
</main>
<script type="module">${new Markup(pageScript())}</script>
</body>
</html>
`.text;
}
