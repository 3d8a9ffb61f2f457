import type { CellClass } from '../../model/picture.ts';
import { html, type Markup } from './markup.ts';

/** What each kind of outline means in one picture. Those that it lacks are left out. */
export type OutlineMeanings = Partial<Record<'marked' | 'box' | 'focus' | 'view', string | false>>;

export function legendHtml(classes: readonly CellClass[], meanings: OutlineMeanings): Markup {
  const cells = classes
    .filter((kind) => kind.label)
    .map((kind) => html`<li><span class="swatch ${kind.tone} on-${kind.tone}">${kind.glyph}</span> ${kind.label}</li>`);
  const lines = Object.entries(meanings).map(
    ([style, meaning]) => meaning && html`<li><span class="sample of-${style}"></span> ${meaning}</li>`,
  );
  return html`<ul class="legend">${cells}${lines}</ul>`;
}
