import { isGmLabel, quoted, saysGm } from './labels.ts';
import { gmOnly, MARGIN, nextMatch, REVEALED_BLOT, revealedAt, scan, type Secret } from './secret.ts';

const LABEL = String.raw`([*_]{0,3})(\p{L}(?:[\p{L} '’_-]|(?<=\b\p{Lu})\.){0,39})[*_]{0,3}::?[*_]{0,3}[ \t]+(?=\S)`;
const LEAD = new RegExp(`(?:^(${MARGIN})|(?<=[.;!?·|] ))${LABEL}`, 'gmu');
const CELL_END = / \||$/gm;
const BLANK = /\n[ \t>]*(?=\n|$)/g;
const BLANK_OR_ITEM = /\n([ \t>]*)(?=\n|$|(?:[-*+]|\d{1,9}[.)]) )/g;

/** An item takes the items under it along. */
function paragraphEnd(open: string, margin: string, from: number): number {
  const bullet = margin.search(/[^ \t>]/);
  if (bullet < 0) return nextMatch(open, BLANK, from)?.index ?? open.length;
  let end = nextMatch(open, BLANK_OR_ITEM, from);
  while (end && (end[1]?.length ?? 0) > bullet) end = BLANK_OR_ITEM.exec(open);
  return end?.index ?? open.length;
}

/** From a sentence that opens "GM note:" or "**Secret:**" to the end of its paragraph, item or cell. */
export function labelledParagraphs(open: string, source: string): Secret[] {
  if (!open.includes(':')) return [];
  return scan(open, LEAD, ({ 0: lead, 1: margin, 2: emphasis = '', 3: label = '', index }) => {
    if (!isGmLabel(label)) return undefined;
    const [from, start] = [index + (margin?.length ?? 0), index + lead.length];
    const endsEarly = margin === undefined && open[index - 2] === '|';
    const to = endsEarly
      ? (nextMatch(open, CELL_END, start)?.index ?? start)
      : paragraphEnd(open, margin ?? '', start);
    const name = label.replace(/[_ ]+$/, '');
    return gmOnly('label', {
      from,
      to,
      inner: `${name} – ${source.slice(start, to)}`,
      why: `it opens with ${quoted(name)}`,
      reveal: revealedAt(from + emphasis.length + name.length),
    });
  });
}

const TAG = new RegExp(String.raw`(?<!\S)#(\p{L}[\p{L}\d_/${REVEALED_BLOT}-]{0,60})`, 'gu');
/** A paragraph starts after a blank line or a heading, and an item at its bullet. */
const PARAGRAPH = new RegExp(
  String.raw`^(${MARGIN})(?=\S)(?:#{1,6} [^\n]*|[^]*?(?=\n[ \t>]*(?:\n|(?:[-*+]|\d{1,9}[.)]|#{1,6}) )|(?![^])))`,
  'gm',
);

/** A paragraph or item with one of Obsidian's tags, such as `#gm-only`. */
export function taggedParagraphs(open: string, source: string): Secret[] {
  if (!nextMatch(open, TAG, 0)) return [];
  return scan(open, PARAGRAPH, ({ 0: whole, 1: margin = '', index }) => {
    TAG.lastIndex = 0;
    const tag = whole.matchAll(TAG).find(([, name = '']) => name.split('/').some(isGmLabel));
    if (!tag || /^#+ /.test(whole.slice(margin.length))) return undefined;
    const [from, at] = [index + margin.length, index + tag.index];
    const to = paragraphEnd(open, margin, index + whole.length);
    return gmOnly('label', {
      from,
      to,
      inner: source.slice(from, at) + source.slice(at + tag[0].length, to),
      why: `it is tagged ${quoted(tag[0])}`,
      reveal: { from: at, to: at + tag[0].length, insert: '' },
    });
  });
}

const ASIDE = /(?<!\[)[[(][*_]{0,3}([\p{L} '’_-]{1,40})[*_]{0,3}:(:?)/gu;
const BRACKET = /[[\]()]|\n[ \t>]*\n/g;

/** A label in brackets: Obsidian's property `[secret:: she lies]`, or a writer's `(GM: she lies)`. */
export function asides(open: string, source: string): Secret[] {
  if (!open.includes(':')) return [];
  return scan(open, ASIDE, ({ 0: lead, 1: name = '', 2: isProperty, index: from }) => {
    if (!(isProperty ? saysGm(name) : isGmLabel(name))) return undefined;
    const start = from + lead.length;
    let depth = 1;
    let end = nextMatch(open, BRACKET, start);
    for (; end?.[0].length === 1; end = BRACKET.exec(open)) {
      depth += '[('.includes(end[0]) ? 1 : -1;
      if (depth === 0) break;
    }
    const inner = source.slice(start, end?.index).replace(/^[*_]{0,3}\s/, '');
    const to = (end?.index ?? open.length) + (depth === 0 ? 1 : 0);
    const reveal = isProperty ? { from, to, insert: inner } : revealedAt(start - 1);
    return gmOnly('label', { from, to, inner, why: `it is labelled ${quoted(name)}`, reveal });
  });
}

/** Two bars that touch another bar, or have a space inside them, belong to a table or to code. */
const SPOILER = /(?<![^\s([“"*_])(?:\|\|(?=[^\s|])([^|\n]+)(?<=\S)\|\|(?!\|)|>!(?=\S)([^\n<>]+)!<)/g;

/** The spoilers of chat, which Obsidian's plugins have too: `||text||` and `>!text!<`. */
export function spoilers(open: string, source: string): Secret[] {
  return scan(open, SPOILER, ({ 0: whole, index: from }) => {
    const to = from + whole.length;
    const inner = source.slice(from + 2, to - 2);
    return gmOnly('label', {
      from,
      to,
      inner,
      why: 'it is marked as a spoiler',
      reveal: { from, to, insert: inner },
    });
  });
}
