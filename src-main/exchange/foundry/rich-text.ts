import { compile } from 'html-to-text';
import { concealed } from '#shared/markdown/marking.ts';
import { elements } from '#shared/markdown/marks/elements.ts';
import { replaceSecrets, withPlainLineEnds } from '#shared/markdown/secrets.ts';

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
const REFERENCE = /[@&]\w{1,20}\[([^[\]]{1,300})\](?:\{([^{}]{1,300})\})?/g;
const ROLL = /\[\[(?:\/\w{1,12} )?([^[\]#]{1,200})(?:#[^[\]]{0,80})?\]\](?:\{([^{}]{1,100})\})?/g;

/** Foundry's HTML as text, with whatever it hides marked as secret. */
export function textOfHtml(given: string): string {
  if (!/<[a-z/]|&#?\w+;/i.test(given)) return given;
  const waiting: string[] = [];
  const slot = (html: string): string =>
    `\uf8f0${waiting.push(html.replace(COMMENT, ' $1 ').replace(SLOT, filled)) - 1}\uf8f1`;
  const filled = (_: string, at: string): string => ` ${waiting[Number(at)]} `;
  const html = withPlainLineEnds(given)
    .replaceAll('\uf8f0', '')
    .replace(COMMENT, (_, comment: string) => slot(comment));
  const open = plainOf(
    replaceSecrets(
      html,
      ({ inner }) => slot(inner),
      (source) => elements(source, source),
    ),
  );
  const marker = open.includes('%%') ? '%%' : '';
  return open.replace(SLOT, (_, at: string) => concealed(plainOf(waiting[Number(at)] ?? ''), marker)).trim();
}

/** `@UUID[JournalEntry.k3Jd8sLq0aZx71Bc]{Port Sorrow}` is `Port Sorrow`, and `[[/r 1d6]]` is `1d6`. A bare id says nothing. */
export function withoutEnrichers(text: string): string {
  return text
    .replace(
      REFERENCE,
      (_, target: string, label?: string) =>
        label ?? target.replace(/^(?:[\w-]+\.)+/, '').replace(/^[a-z\d]{16}\b.*/i, ''),
    )
    .replace(
      ROLL,
      (whole, code: string, label?: string) => label ?? (/\dd|d\d/i.test(code) ? code.trim() : whole),
    );
}
