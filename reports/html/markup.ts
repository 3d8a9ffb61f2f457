import escapeHtml from 'escape-html';
import { visible } from '../safe-text.ts';

/** HTML that is safe as it stands. Everything else that enters a template is escaped. */
export class Markup {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  return content || content === 0 ? escapeHtml(visible(String(content))) : '';
}

export function html(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + render(contents[index - 1]) + string));
}
