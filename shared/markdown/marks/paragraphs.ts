import { isSlippedHeading } from './headings.ts';
import { isGmLabel, isLabelByItself, namesGm, quoted, saysGm } from './labels.ts';
import {
  BLANK,
  gmOnly,
  MARGIN,
  nextMatch,
  REVEALED,
  REVEALED_BLOT,
  revealedAt,
  scan,
  type Secret,
} from './secret.ts';

const WORDS = String.raw`\p{L}(?:[\p{L} '’_-]|(?<=\b\p{Lu})\.){0,39}?`;
const EMPHASIS = '[*_]{0,3}';
const DASH = ' (?:--?|[–—])(?= )|[–—]';
/** What sets a label off: a colon, a dash, or a full stop inside its emphasis. A remark such as "(DC 15)" may come first. */
const SET_OFF = String.raw`${EMPHASIS}(?: ?\((?<remark>[^()\n]{1,30})\))?${EMPHASIS}(?:(?<colon>::?)${EMPHASIS}[ \t]|${DASH}|[.!][*_]{1,3} |(?<=[*_])\. )`;
const LABEL = String.raw`${EMPHASIS}(?:[[(](?<bracketed>${WORDS})(?=[\])]${EMPHASIS}:?\s)|(?<label>${WORDS})(?=${SET_OFF}[ \t]*\S))`;
const LEAD = new RegExp(`(?:^(?<margin>${MARGIN})|(?<=[.;!?·|] )|(?<=(?<midway> ))(?=[*_[]))${LABEL}`, 'gmu');
const CELL_END = / \||$/gm;
const BLANK_OR_ITEM = /\n([ \t>]*)(?=\n|$|(?:[-*+]|\d{1,9}[.)]) )/g;

/** An item takes the items under it along. */
function paragraphEnd(open: string, margin: string, from: number): number {
  const bullet = margin.search(/[^ \t>]/);
  if (bullet < 0) return nextMatch(open, BLANK, from)?.index ?? open.length;
  let end = nextMatch(open, BLANK_OR_ITEM, from);
  while (end && (end[1]?.length ?? 0) > bullet) end = BLANK_OR_ITEM.exec(open);
  return end?.index ?? open.length;
}

/** A passage whose label ends at `at`. Inside it the label is revealed, so that it is not read as a second secret. */
function labelled(source: string, [from, at, to]: [number, number, number], why: string): Secret {
  const inner = source.slice(from, at) + REVEALED + source.slice(at, to);
  return gmOnly('label', { from, to, inner, why, reveal: revealedAt(at) });
}

/** From a sentence that opens "GM note:", "**Secret.**" or "[GM]" to the end of its paragraph, item or cell. */
export function labelledParagraphs(open: string, source: string): Secret[] {
  return scan(open, LEAD, ({ 0: whole, groups = {}, index }) => {
    const { margin, midway, bracketed, label = bracketed ?? '', remark = '', colon } = groups;
    const isLabel = colon ? isGmLabel(label) || isGmLabel(remark) : isLabelByItself(label);
    if (!isLabel || (midway && !namesGm(label))) return undefined;
    const [from, start] = [index + (margin?.length ?? 0), index + whole.length];
    const endsEarly = margin === undefined && open[index - 2] === '|';
    const to = endsEarly
      ? (nextMatch(open, CELL_END, start)?.index ?? start)
      : paragraphEnd(open, margin ?? '', start);
    const name = isGmLabel(label) ? label : `${label} (${remark})`;
    return labelled(source, [from, start, to], `it opens with ${quoted(name)}`);
  });
}

const ITEM = new RegExp(
  String.raw`^([ \t>]{0,400}(?:[-*+]|\d{1,9}[.)]) )(${EMPHASIS}(${WORDS}))[*_: ]{0,9}(?=\n)`,
  'gmu',
);
const INDENTED = /(?:\n[ \t>]*(?=\n)){0,9}\n([ \t>]*)[^\n]*/y;

/** An item that is only a label, such as "- Secrets", with all that is indented under it. */
export function labelledItems(open: string, source: string): Secret[] {
  return scan(open, ITEM, ({ 0: line, 1: margin = '', 2: lead = '', 3: label = '', index }) => {
    if (!isLabelByItself(label)) return undefined;
    const [from, bullet] = [index + margin.length, margin.search(/[^ \t>]/)];
    let to = index + line.length;
    while ((nextMatch(open, INDENTED, to)?.[1]?.length ?? 0) > bullet) to = INDENTED.lastIndex;
    if (to === index + line.length) return undefined;
    return labelled(source, [from, from + lead.length, to], `it is under ${quoted(label)}`);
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
    const [line = ''] = whole.slice(margin.length).split('\n', 1);
    if (!tag || /^#+ /.test(line) || isSlippedHeading(line)) return undefined;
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

const ASIDE = new RegExp(
  String.raw`(?<!\[)[[(]${EMPHASIS}(?:([Ss]ecretly)(?= \S)|([\p{L} '’_-]{1,40}?)${EMPHASIS}(:(:?)|${DASH}))`,
  'gu',
);
const BRACKET = /[[\]()]|\n[ \t>]*\n/g;

/** A label in brackets: Obsidian's property `[secret:: she lies]`, or a writer's `(GM: she lies)` and `(secretly a spy)`. */
export function asides(open: string, source: string): Secret[] {
  return scan(
    open,
    ASIDE,
    ({ 0: lead, 1: adverb, 2: name = adverb ?? '', 3: sign = '', 4: isProperty, index: from }) => {
      const isLabel = isProperty ? saysGm : sign === ':' ? isGmLabel : isLabelByItself;
      if (!adverb && !isLabel(name)) return undefined;
      const start = from + lead.length;
      let depth = 1;
      let end = nextMatch(open, BRACKET, start);
      for (; end?.[0].length === 1; end = BRACKET.exec(open)) {
        depth += '[('.includes(end[0]) ? 1 : -1;
        if (depth === 0) break;
      }
      const inner = source.slice(start, end?.index).replace(/^[*_]{0,3}\s/, '');
      const to = (end?.index ?? open.length) + (depth === 0 ? 1 : 0);
      const reveal = isProperty ? { from, to, insert: inner } : revealedAt(start - sign.length);
      return gmOnly('label', { from, to, inner, why: `it is labelled ${quoted(name)}`, reveal });
    },
  );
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
