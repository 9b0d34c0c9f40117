import { admonitions, callouts } from './marks/callouts.ts';
import { columns, rows } from './marks/columns.ts';
import { elements } from './marks/elements.ts';
import { sections } from './marks/headings.ts';
import { htmlCells } from './marks/html-tables.ts';
import { ownMarks } from './marks/own.ts';
import { asides, labelledItems, labelledParagraphs, spoilers, taggedParagraphs } from './marks/paragraphs.ts';
import { commented, forumCodes } from './marks/ranges.ts';
import { BLOT, REVEALED_BLOT, type Edit, type Mark, type Secret } from './marks/secret.ts';

export type { Edit, Secret };

/** Each may hold those before it. */
const MARKS: Mark[] = [
  ownMarks,
  commented,
  elements,
  htmlCells,
  forumCodes,
  admonitions,
  callouts,
  spoilers,
  asides,
  columns,
  rows,
  labelledParagraphs,
  labelledItems,
  taggedParagraphs,
  sections,
];

/** Every mark has one of these, and most names have none. */
const ANY_MARK = /[%{<[(|:#*_–—\n]| --? |```|~~~|!!!|\?\?\?/;

function replaced(source: string, secrets: Secret[], replacement: (secret: Secret) => string): string {
  let result = '';
  let at = 0;
  for (const secret of secrets) {
    result += source.slice(at, secret.from) + replacement(secret);
    at = secret.to;
  }
  return result + source.slice(at);
}

export function outermost(secrets: Secret[]): Secret[] {
  const kept: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const around = kept.at(-1);
    if (!around || secret.from >= around.to) kept.push(secret);
    else if (!secret.closed) kept[kept.length - 1] = { ...around, closed: false, why: secret.why };
  }
  return kept;
}

/**
 * The outermost secrets of a text whose lines end in `\n`, in order. They are found in the source, before any
 * Markdown is parsed, so that no code span, table, link or definition can shelter one. Whatever is doubtful is hidden.
 */
export function secretsIn(source: string): Secret[] {
  if (!ANY_MARK.test(source)) return [];
  let secrets: Secret[] = [];
  let open = source;
  for (const mark of MARKS) {
    const found = mark(open, source, secrets);
    if (found.length === 0) continue;
    secrets = outermost([...found, ...secrets]);
    open = replaced(source, secrets, ({ kind, from, to }) =>
      (kind === 'revealed' ? REVEALED_BLOT : BLOT).repeat(to - from),
    );
  }
  return secrets;
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The text with each outermost secret replaced. */
export function replaceSecrets(
  text: string,
  replacement: (secret: Secret) => string,
  find: (source: string) => Secret[] = secretsIn,
): string {
  const source = withPlainLineEnds(text);
  return replaced(source, find(source), replacement);
}

export function secretLabel({ kind, names }: Secret): string {
  return { gm: 'GM only', redaction: 'Redacted', revealed: 'Revealed', for: `Only ${names.join(', ')}` }[
    kind
  ];
}

function moved<Stretch extends { from: number; to: number }>(stretch: Stretch, by: number): Stretch {
  return { ...stretch, from: stretch.from + by, to: stretch.to + by };
}

/** What a block for some players keeps even from them, placed in the whole text. */
export function secretsWithin(source: string, { kind, from, to }: Secret): Secret[] {
  if (kind !== 'for') return [];
  const body = from + source.slice(from, to).indexOf(']') + 1;
  return secretsIn(source.slice(body, to)).map((each) => ({
    ...moved(each, body),
    reveal: moved(each.reveal, body),
  }));
}

/** A warning, if a marker that is left open hides the rest of a text. */
export function unclosedIn(text: string): string | undefined {
  const source = withPlainLineEnds(text);
  const last = secretsIn(source).at(-1);
  if (!last || last.closed) return undefined;
  const before = source
    .slice(Math.max(last.from - 30, 0), last.from)
    .trim()
    .split('\n')
    .at(-1);
  return `Players get nothing${before ? ` after “${before.toWellFormed()}”` : ''}, because ${last.why}.`;
}
