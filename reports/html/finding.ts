import { sizeName } from '../../grid/grid.ts';
import { lawNamed } from '../../model/law.ts';
import type { Picture } from '../../model/picture.ts';
import type { Finding, ProblemReport } from '../../model/report.ts';
import { counted, cut } from '../../model/wording.ts';
import { headline, remarksOf, UNKNOWN_ANSWER, warningsText } from '../phrases.ts';
import { html, type Markup } from './markup.ts';
import type { Painter } from './svg.ts';

/** A browser takes many seconds to lay out a longer text. */
const LONGEST_TEXT = 500_000;

/** A newline after the tag is dropped by the parser, so one is always given: the text may start with its own. */
export const preformatted = (text: string): Markup => html`<pre tabindex="0">\n${text}</pre>`;

function copyable(what: string, text: string): Markup {
  return html`<div class="copyable"><div class="bar"><h4>${what}</h4><button type="button" class="copy">Copy ${what.toLowerCase()}</button><span role="status"></span></div>${preformatted(text)}</div>`;
}

function answers(
  { beyondOracle, withoutOracle }: Finding,
  { expected, actual }: Pick<Finding, 'expected' | 'actual'>,
): Markup {
  return html`<div class="answers">${!withoutOracle && html`<div><h4>Expected</h4>${preformatted(beyondOracle ? UNKNOWN_ANSWER : cut(expected, LONGEST_TEXT) || '(nothing)')}</div>`}<div><h4>Actual</h4>${preformatted(actual || '(nothing)')}</div></div>`;
}

function answerFigures({ answerGrids }: Finding, painter: Painter): Markup | undefined {
  const figures = answerGrids?.map(
    ({ title, picture, differing }) =>
      html`<figure><h4>The ${title} grid</h4>${painter.draw(picture, `The ${title} answer`, differing)}<figcaption>The answers differ in the circled cells.</figcaption>${painter.legend(picture)}</figure>`,
  );
  return figures && html`<div class="figures">${figures}</div>`;
}

function explanation(picture: Picture, painter: Painter): Markup {
  const { frames } = picture;
  const slider = html`<input type="range" min="0" max="${frames.length - 1}" value="0" aria-label="Step" aria-valuetext="${frames[0].caption}">`;
  return html`<figure class="why"><h4>Why the expected answer is right</h4>${painter.draw(picture, 'The explanation')}${frames.length > 1 && slider}<figcaption aria-live="polite">${frames[0].caption}</figcaption>${painter.legend(picture)}</figure>`;
}

function stepsOf({ steps, shrinkExecutions }: Finding, painter: Painter): Markup | false {
  const items = steps.map(
    (step, index) =>
      html`<li>${painter.draw(step, `Step ${index + 1}`)}<span>${index + 1}. ${sizeName(step)}</span></li>`,
  );
  return (
    steps.length > 1 &&
    steps.every(({ rows }) => rows > 0) &&
    html`<h4>From the first failing input to this one, in ${counted(shrinkExecutions, 'execution')}</h4><ol class="steps">${items}</ol>`
  );
}

/** Each of the input's grids, and its other values. Only the first grid has cells that matter. */
function inputFigures({ picture, parts, cellsThatMatter }: Finding, painter: Painter): Markup {
  const figures = (parts?.pictures ?? [{ title: 'The grid', picture }]).map(({ title, picture: own }, index) => {
    const circled = index === 0 ? cellsThatMatter : [];
    return html`<figure><h4>${title}</h4>${painter.draw(own, 'The failing grid', circled)}${circled.length > 0 && html`<figcaption>Flipping a circled cell makes the failure go away.</figcaption>`}${painter.legend(own)}</figure>`;
  });
  const values = (parts?.values ?? []).map(({ name, text }) => `${name} = ${text}`);
  return html`${figures}${values.length > 0 && html`<figure><h4>Values</h4>${preformatted(values.join('\n'))}</figure>`}`;
}

function inputText({ input, stored }: Finding): Markup {
  return input.length <= LONGEST_TEXT
    ? copyable('Input', input)
    : html`<h4>Input</h4><p>It is too long to show, and is in ${stored ?? 'report.json'}.</p>`;
}

export function findingHtml(problem: ProblemReport, finding: Finding, painter: Painter): Markup {
  const { relatedAnswers = [], related = [], detail, command } = finding;
  const statement = lawNamed(problem.laws, finding.law)?.statement;
  const relatedGrids = relatedAnswers.map(
    (other, index) =>
      html`<figure><h4>Related grid ${index + 1}</h4>${painter.draw(other.picture, 'A related grid')}${answers(finding, other)}<details><summary>As input</summary>${copyable('Related input', related[index])}</details></figure>`,
  );
  const remarks = remarksOf(finding).map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`);
  return html`<article class="finding ${finding.severity}">
<h3><span class="badge">${finding.severity}</span> ${headline(finding)}</h3>
${finding.verdict === 'broken-law' && html`<p>${statement}</p>`}
${answers(finding, finding)}${answerFigures(finding, painter)}
<div class="figures">
${inputFigures(finding, painter)}
${finding.explanation && explanation(finding.explanation, painter)}${relatedGrids}
</div>
${detail && html`<h4>What happened</h4>${preformatted(detail)}`}
${finding.log && html`<h4>What it logged</h4>${preformatted(finding.log)}`}
${finding.compilerWarnings && html`<h4>The compiler's warnings</h4>${preformatted(warningsText(finding))}`}
<dl>${remarks}</dl>
${inputText(finding)}${command && copyable('Command', command)}
${stepsOf(finding, painter)}
${finding.replay && copyable('Replay', finding.replay)}
</article>`;
}
