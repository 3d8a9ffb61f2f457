import { lawNamed } from '../../model/law.ts';
import type { Finding, ProblemReport } from '../../model/report.ts';
import { cut } from '../../model/wording.ts';
import { headline, remarksOf, UNKNOWN_ANSWER } from '../phrases.ts';
import { copyable, preformatted } from './blocks.ts';
import { explanationFigure } from './explanation.ts';
import { gridFigure } from './grid-figure.ts';
import { html, type Markup } from './markup.ts';
import { stepsHtml } from './steps.ts';
import type { Painter } from './svg.ts';

/** A browser takes many seconds to lay out a longer text. */
const LONGEST_TEXT = 500_000;

function answers(
  { beyondOracle, withoutOracle }: Finding,
  { expected, actual }: Pick<Finding, 'expected' | 'actual'>,
): Markup {
  return html`<div class="answers">${!withoutOracle && html`<div><h4>Expected</h4>${preformatted(beyondOracle ? UNKNOWN_ANSWER : cut(expected, LONGEST_TEXT) || '(nothing)')}</div>`}<div><h4>Actual</h4>${preformatted(actual || '(nothing)')}</div></div>`;
}

function answerFigures({ answerGrids }: Finding, painter: Painter): Markup | undefined {
  const figures = answerGrids?.map(({ title, picture, differing }) =>
    gridFigure(painter, picture, {
      title: `The ${title} grid`,
      marks: { cells: differing, meaning: 'The answers differ here' },
    }),
  );
  return figures && html`<div class="figures">${figures}</div>`;
}

/** Each of the input's grids, and its other values. Only the first grid has cells that matter. */
function inputFigures({ picture, parts, cellsThatMatter }: Finding, painter: Painter): Markup {
  const figures = (parts?.pictures ?? [{ title: 'The grid', picture }]).map(({ title, picture: own }, index) =>
    gridFigure(painter, own, {
      title,
      marks: { cells: index === 0 ? cellsThatMatter : [], meaning: 'Changing one such cell makes the failure go away' },
    }),
  );
  const values = (parts?.values ?? []).map(({ name, text }) => `${name} = ${text}`);
  return html`${figures}${values.length > 0 && html`<figure><h4>Values</h4>${preformatted(values.join('\n'))}</figure>`}`;
}

function inputText({ input, stored }: Finding): Markup {
  return input.length <= LONGEST_TEXT
    ? copyable('Input', input, 'rows')
    : html`<h4>Input</h4><p>It is too long to show, and is in ${stored ?? 'report.json'}.</p>`;
}

export function findingHtml(problem: ProblemReport, finding: Finding, painter: Painter): Markup {
  const { relatedAnswers = [], related = [], detail, command } = finding;
  const statement = lawNamed(problem.laws, finding.law)?.statement;
  const relatedGrids = relatedAnswers.map((other, index) =>
    gridFigure(painter, other.picture, {
      title: `Related grid ${index + 1}`,
      below: html`${answers(finding, other)}<details><summary>As input</summary>${copyable('Related input', related[index], 'rows')}</details>`,
    }),
  );
  const remarks = remarksOf(finding).map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`);
  return html`<article class="finding ${finding.severity}">
<h3><span class="badge">${finding.severity}</span> ${headline(finding)}</h3>
${finding.verdict === 'broken-law' && html`<p>${statement}</p>`}
${answers(finding, finding)}${answerFigures(finding, painter)}
<div class="figures">
${inputFigures(finding, painter)}
${finding.explanation && explanationFigure(finding, finding.explanation, painter)}${relatedGrids}
</div>
${detail && html`<h4>What happened</h4>${preformatted(detail)}`}
<dl>${remarks}</dl>
${inputText(finding)}${command && copyable('Command', command)}
${stepsHtml(finding, painter)}
</article>`;
}
