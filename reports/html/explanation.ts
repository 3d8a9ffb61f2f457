/** Why the expected answer is right: a picture, with a slider if it has several frames. */

import type { Picture } from '../../model/picture.ts';
import type { Finding } from '../../model/report.ts';
import { isWhole } from '../crop.ts';
import { gridFigure } from './grid-figure.ts';
import { html, type Markup } from './markup.ts';
import type { Painter } from './svg.ts';

const NUMBERED = /^(\D+) (\d+)$/;

/** Captions that count up, such as "hour 1", become "hour 1 of 2". If none do, each is given its step. */
function captionsOf({ frames }: Picture): string[] {
  const captions = frames.map(({ caption }) => caption);
  if (captions.length === 1) return captions;
  const numbered = captions.map((caption) => NUMBERED.exec(caption)).filter((match) => match !== null);
  const countsUp =
    numbered.length > 0 &&
    Number(numbered[0][2]) <= 1 &&
    numbered.every(
      ([, word, number], index) => word === numbered[0][1] && Number(number) === Number(numbered[0][2]) + index,
    );
  if (!countsUp) return captions.map((caption, index) => `step ${index + 1} of ${captions.length}: ${caption}`);
  const [, , last] = numbered[numbered.length - 1];
  return captions.map((caption) => (NUMBERED.test(caption) ? `${caption} of ${last}` : caption));
}

export function explanationFigure(finding: Finding, picture: Picture, painter: Painter): Markup {
  const captions = captionsOf(picture);
  const slider = html`<div class="slider"><button type="button" data-move="-1">Previous</button><input type="range" min="0" max="${captions.length - 1}" value="0" autocomplete="off" aria-label="Step" data-captions="${JSON.stringify(captions)}"><button type="button" data-move="1">Next</button></div>`;
  const figure = gridFigure(painter, picture, {
    title: 'Why the expected answer is right',
    near: isWhole(picture, finding.picture) ? finding.cellsThatMatter : [],
    boxMeaning: 'a part of the grid that the answer is made from',
    caption: html`${captions.length > 1 && slider}<p class="caption" aria-live="polite">${captions[0]}</p>`,
  });
  return html`<div class="why">${figure}</div>`;
}
