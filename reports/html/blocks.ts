/** Blocks of text, as a program read or wrote them. */

import { html, type Markup } from './markup.ts';

/** A browser takes many seconds to lay out a longer text. */
export const LONGEST_TEXT = 500_000;

/** A newline after the tag is dropped by the parser, so one is always given: the text may start with its own. */
export const preformatted = (text: string | Markup): Markup => html`<pre tabindex="0">\n${text}</pre>`;

/** A text with a button that copies it. Long lines wrap, unless they are `rows`, as those of a grid are. */
export function copyable(what: string, text: string, layout: 'wrapped' | 'rows' = 'wrapped'): Markup {
  return html`<div class="copyable ${layout}"><div class="bar"><h4>${what}</h4><button type="button" class="copy">Copy ${what.toLowerCase()}</button><span role="status"></span></div>${preformatted(text)}</div>`;
}
