import { compile } from 'html-to-text';
import { concealed, defused } from '#shared/markdown/marking.ts';
import { elements, REVEALED_IN_FOUNDRY } from '#shared/markdown/marks/elements.ts';
import { htmlCells } from '#shared/markdown/marks/html-tables.ts';
import { outermost, replaceSecrets, withPlainLineEnds } from '#shared/markdown/secrets.ts';

const plainOf = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'table', format: 'dataTable' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

/** A secret waits outside the converter, and a numbered slot of private-use characters keeps its place. */
const SLOT = /\uf8f0(\d+)\uf8f1/g;
const COMMENT = /<!--([^]*?)(?:-->|$)/g;

/** Foundry's HTML as text, with whatever it hides marked as secret. */
export function textOfHtml(given: string): string {
  if (!/<[a-z/]|&#?\w+;/i.test(given)) return given;
  const waiting: { html: string; why: string }[] = [];
  const slot = (html: string, why = ''): string =>
    `\uf8f0${waiting.push({ html: html.replace(SLOT, filled), why }) - 1}\uf8f1`;
  const filled = (_: string, at: string): string => ` ${waiting[Number(at)]?.html} `;
  let html = withPlainLineEnds(given)
    .replaceAll('\uf8f0', '')
    .replace(COMMENT, (_, comment: string) => slot(comment.replaceAll('<!--', ' ')));
  for (const mark of [elements, htmlCells])
    html = replaceSecrets(
      html,
      ({ inner, why }) => slot(inner, why),
      (source) => outermost(mark(source, source)),
    );
  const open = plainOf(html);
  const marker = open.includes('%%') ? '%%' : '';
  const marked = (_: string, at: string): string => {
    const { html: inner = '', why } = waiting[Number(at)] ?? {};
    const text = plainOf(inner);
    // This one keeps its own mark, which says why it is hidden.
    return why === REVEALED_IN_FOUNDRY && !text.includes('<')
      ? `<span class="secret revealed">${defused(text)}</span>`
      : concealed(text, marker);
  };
  return open.replace(SLOT, marked).trim();
}
