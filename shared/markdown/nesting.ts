import { sumOf } from '../numbers.ts';

/** Quotations and lists within each other are read this deep. */
const DEEPEST_BLOCKS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){200}/gm;

/** Before a blank line, a table's row or a list's item. */
const PARAGRAPH_END = /(?=\n[ \t>]*(?:[\r\n|]|(?:[-*+]|\d+\.) ))/;

const RULE_OR_BULLET = /(?<!\S)[*_~]+(?!\S)/;
const SIMPLE_PAIR = /(?<![\p{L}\p{N}])(?<pair>\*{1,3}|_{1,3}|~~)[^*_~\s[][^*_~\n[]*(?<!\s)\k<pair>/u;
const SIMPLE_BRACKETS = /\[[^[\]*_~\n]*\]/;
const LOOSE_MARKS = /(?<loose>[*_~[\]]+)/;
const MARKS = new RegExp(
  [RULE_OR_BULLET, SIMPLE_PAIR, SIMPLE_BRACKETS, LOOSE_MARKS].map(({ source }) => source).join('|'),
  'gu',
);
/** In one paragraph. Those in a simple pair, such as `**this**`, are not loose. */
const MOST_LOOSE_MARKS = 200;

function isTangled(paragraph: string): boolean {
  return sumOf([...paragraph.matchAll(MARKS)], ({ groups }) => groups?.loose?.length ?? 0) > MOST_LOOSE_MARKS;
}

/**
 * Turns marks that are nested beyond all reason into text, by way of `asText`. The parser's time grows with the
 * square of their depth, and it runs out of stack.
 */
export function shallow(source: string, asText: (marks: string) => string): string {
  const untangled = (paragraph: string): string =>
    paragraph.replace(MARKS, (whole, _pair, loose?: string) => (loose ? asText(loose) : whole));
  return source
    .replace(DEEPEST_BLOCKS, (marks) => marks + asText(''))
    .split(PARAGRAPH_END)
    .map((paragraph) =>
      paragraph.length > MOST_LOOSE_MARKS && isTangled(paragraph) ? untangled(paragraph) : paragraph,
    )
    .join('');
}
