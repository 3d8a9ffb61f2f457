/** What one subject was checked with: its laws, its worst case, and charts of the inputs. */

import type { ProblemReport } from '../../model/report.ts';
import { counted, figure } from '../../model/wording.ts';
import { capitalised, type Result, resultOf } from '../phrases.ts';
import { describeTargets } from '../run-phrases.ts';
import { describeWorstCase, worstInputs } from '../worst-case.ts';
import { html, type Markup } from './markup.ts';

const SIGNS = { proved: '✓✓', tested: '✓', failed: '✗', skipped: '–' };

const MEANINGS: Partial<Record<Result, string>> = {
  proved: '“Proved” means that every input of these sizes was run, so none of them can fail.',
  tested: '“Tested” means that these cases passed. Another input may still fail.',
};

function chart(title: string, counts: Readonly<Record<string, number>>): Markup | false {
  const most = Math.max(0, ...Object.values(counts));
  const rows = Object.entries(counts).map(
    ([name, count]) =>
      html`<tr><th scope="row">${name}</th><td class="count">${figure(count)}</td><td class="track"><span style="width:${((100 * count) / most).toFixed(1)}%"></span></td></tr>`,
  );
  return most > 0 && html`<table class="chart"><caption>${title}</caption>${rows}</table>`;
}

export const notesHtml = (notes: readonly string[]): Markup[] => notes.map((note) => html`<p class="note">${note}</p>`);

function worstCaseHtml(problem: ProblemReport): Markup | false {
  const figures = describeWorstCase(problem).map(([label, text]) => `${capitalised(label)}: ${text}.`);
  const links = worstInputs(problem).map(
    ({ role, name, size }) => html` The ${role} input (${size}) is <a href="${name}">${name}</a>.`,
  );
  return figures.length > 0 && html`<p class="note">${figures.join(' ')}${links}</p>`;
}

function lawRows({ laws }: ProblemReport): Markup[] {
  const results = laws.map(resultOf);
  return laws.map((law, index) => {
    const { result, extent } = results[index];
    const meaning = results.findIndex((other) => other.result === result) === index && MEANINGS[result];
    return html`<tr><th scope="row">${law.name}<small>${law.statement}</small></th><td><b class="${result}"><span aria-hidden="true">${SIGNS[result]}</span> ${result}</b> ${extent}${meaning && html`<small>${meaning}</small>`}</td></tr>`;
  });
}

export const headingHtml = (problem: string, subject: string): Markup =>
  html`<h2>${problem}: <code>${subject}</code></h2>`;

export function checksHtml(problem: ProblemReport): Markup {
  return html`<table class="laws"><caption>Laws, after ${counted(problem.executions, 'run')}</caption>${lawRows(problem)}</table>
${worstCaseHtml(problem)}${notesHtml([...describeTargets(problem).map((text) => `Best targets: ${text}.`), ...problem.leftOut.map((text) => `Left out: ${text}.`), ...problem.notes])}
<div class="charts">${chart('Generated inputs, by size', problem.sizes)}${chart('What the generated inputs exercised', problem.labels)}</div>`;
}
