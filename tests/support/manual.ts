import { ROOT, read } from './run.ts';

/** The code blocks of one language on a page of the manual. */
export const blocksOf = (page, language) =>
  [...read(ROOT, page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
