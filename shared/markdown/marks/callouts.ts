import { capitalised } from '../../wording.ts';
import { closingFence, FENCE } from './fences.ts';
import { calloutFault, isGmLabel, quoted, saysGm } from './labels.ts';
import { blockAt, unquoted } from './own.ts';
import { gmOnly, lineEnd, MARGIN, nextMatch, REVEALED, scan, type Secret } from './secret.ts';

/** The brackets of a link, such as `[!](address)` or a badge, are no callout. In a quote, `[gm]` and `![gm]` are slips for one. */
const CALLOUT =
  /(?:\[!|(?<=> ?)!?\[(?: ?!)?)[ \t]{0,9}([^[\]|\n]{1,100})(?:\|([^[\]\n]{0,300}))?(?:\][+-]?|$)/gm;
const OPENS_LINE = new RegExp(String.raw`(?:^|\n)${MARGIN}$`);

/** Obsidian's `> [!type|metadata] Title`. One that names the GM counts wherever it stands. */
export function callouts(open: string, source: string): Secret[] {
  let earliest = 0;
  return scan(open, CALLOUT, ({ 0: header, 1: written = '', 2: metadata = '', index }) => {
    const [type, start] = [written.trim(), index + header.length];
    if (!header.startsWith('[!') && (!isGmLabel(type) || open[start] === '(')) return undefined;
    const before = open.slice(Math.max(index - 100, 0), index);
    const inQuote = before.trimEnd().endsWith('>');
    if (!saysGm(`${type} ${metadata}`) && !inQuote && (open[start] === '(' || !OPENS_LINE.test(before)))
      return undefined;
    const [title = ''] = open.slice(start, start + 300).split('\n', 1);
    const why = calloutFault(type, metadata) ?? calloutFault(type, title);
    if (!why) return undefined;
    const { from, to, depth } = blockAt(open, index);
    const [begin, titleEnd] = [Math.max(from, earliest), lineEnd(open, start)];
    const shown = source.slice(start, titleEnd).trim() || (saysGm(type) ? '' : capitalised(type));
    const heading = `[!note] ${saysGm(title) ? REVEALED : ''}${shown}`.trim();
    earliest = to;
    return gmOnly('callout', {
      block: true,
      from: begin,
      to,
      inner: unquoted(source.slice(start, to), depth).replace(/^[ \t]+/, ''),
      why,
      reveal: { from: index, to: titleEnd, insert: heading },
    });
  });
}

const OPENING = new RegExp(FENCE, 'gm');
/** An admonition's settings are its first lines. */
const SETTINGS = /^(?:\n[ \t>]*(?:title|collapse|icon|color|metadata):[^\n]*){0,5}/i;
const UNINDENTED = /\n[ \t]*\n(?=\S)/g;
const OLD_CLOSER = /^--- admonition|^(?=!!! ad-)/gm;

/** Where the body stops and where the whole block does, or null if it is never closed. */
function endsOf(open: string, fence: string, info: string, from: number): [number, number] | null {
  if (/^[`~:]/.test(fence)) {
    const closing = closingFence(open, fence, from);
    return closing && [closing.index - 1, closing.index + closing[0].length];
  }
  if (/^ad-/i.test(info)) {
    const closing = nextMatch(open, OLD_CLOSER, from);
    return closing && [closing.index - 1, closing[0] ? closing.index + closing[0].length : closing.index - 1];
  }
  const end = nextMatch(open, UNINDENTED, from)?.index ?? open.length;
  return [end, end];
}

/** The fenced callouts: Obsidian's `ad-type` and `spoiler` blocks, `:::type`, and `!!! type` over indented lines. */
export function admonitions(open: string, source: string): Secret[] {
  return scan(open, OPENING, ({ 0: line, 1: margin = '', 2: fence = '', 3: written = '', index }) => {
    const info = written.slice(0, 300).trim();
    const [, prefix, type = '', title = ''] = /^\{?\.?(ad-)?([\p{L}\d_-]+)(.*)/iu.exec(info) ?? [];
    // A line of a handout may well start "!!! Wanted", and code is in any language.
    if (!type || !(prefix ?? (fence.startsWith(':') || isGmLabel(type) || saysGm(info)))) return undefined;
    const [from, start] = [index + margin.length, index + line.length];
    const [settings = ''] = SETTINGS.exec(source.slice(start, start + 1500)) ?? [];
    const labels = [title, ...settings.split('\n').filter((each) => !/collapse:/i.test(each))];
    const why = labels.map((label) => calloutFault(type, label.replace(/^[ >]*title:/i, ''))).find(Boolean);
    if (!why) return undefined;
    const ends = endsOf(open, fence, info, start);
    const [bodyEnd, to] = ends ?? [open.length, open.length];
    const body = source.slice(start, Math.max(bodyEnd, start));
    const inner = `${title}${margin.includes('>') ? unquoted(body, margin.split('>').length - 1) : body}`
      .replace(/^[!?]/.test(fence) ? /^ {4}|^\t/gm : /^title: */im, '')
      .trim();
    const shown = margin.includes('>') ? body.replace(/^\n[ \t>]*/, '') : inner;
    return gmOnly('callout', {
      block: true,
      from,
      to,
      inner,
      closed: ends !== null,
      why: ends ? why : `its ${quoted(type)} block is never closed`,
      reveal: { from, to, insert: (labels.some(saysGm) ? REVEALED : '') + shown },
    });
  });
}
