import { isGmHeading, isGmLabel, quoted, saysGm } from './labels.ts';
import { gmOnly, nextMatch, revealedAt, scan, type Secret } from './secret.ts';

const VALUE = String.raw`"[^"<]*"|'[^'<]*'|(?<==)"[^"<]{0,200}<[^"]{0,200}"`;
const TAG = String.raw`<(/?)([a-z][\w-]{0,60})(?=[\s/>])((?:[^<>"']|${VALUE}){0,500}(?=>)|[^<>]*)(>?)`;
const [OPENING, ANY_TAG] = [new RegExp(TAG, 'gi'), new RegExp(TAG, 'gi')];
const CLOSING = /<\/([a-z][\w-]{0,60})\s{0,9}>/gi;
const HEADING = /<\/?h[1-6](?=[\s>])/gi;
const ATTRIBUTE = /([^\s="'/]+)(?:\s?=\s?(?:"([^"]*)"?|'([^']*)'?|(\S*)))?/g;

const EMPTY = new Set('area br col embed hr img input link meta source track wbr'.split(' '));
/** Those that fold their contents away or never show them, such as `details` and `template`, are not here. */
const KNOWN = new Set(
  `a abbr address article aside audio b bdi bdo big blockquote body button canvas caption center cite code colgroup
  dd del dfn div dl dt em figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header html i iframe ins kbd
  label legend li main mark marquee nav object ol option p picture pre q rp rt ruby s samp script section select
  small span strike strong style sub summary sup svg table tbody td textarea tfoot th thead time title tr tt u ul
  var video`.split(/\s+/),
);
const UNSEEN =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0(?![.\d]*[1-9])|(?<!-)color\s*:\s*transparent/i;

function hides([, written = '', ...values]: RegExpExecArray): boolean {
  const [name, value] = [written.toLowerCase(), values.find(Boolean) ?? ''];
  if (name === 'style') return UNSEEN.test(value);
  if (name === 'data-visibility') return !/^(?:all|public)$/i.test(value);
  if (name === 'class')
    return value.split(/\s+/).some((each) => saysGm(each) || /^(?:hide|d-none|invisible)$/.test(each));
  if (name === 'id') return isGmLabel(value);
  if (name === 'aria-hidden') return value !== 'false';
  return saysGm(name) || (name.startsWith('data-') && isGmLabel(value));
}

export const REVEALED_IN_FOUNDRY = 'it is a secret section, though Foundry had it revealed';

/** Foundry's secret stays one when it is "revealed" there: that shows it at that table, to whoever owns the sheet. */
function faultOf(name: string, attributes: string, isClosed: boolean): string | undefined {
  const known = KNOWN.has(name) || EMPTY.has(name);
  const mark = [...attributes.matchAll(ATTRIBUTE)].find(hides)?.[0];
  const isMarkup = known || isClosed || name === 'details' || attributes.includes('=');
  // Words between angle brackets, such as <your name>, are not an element.
  if (!isMarkup && !isGmLabel(`${name} ${attributes}`) && mark !== 'hidden') return undefined;
  if (mark && /\bsecret\b/.test(mark) && /\brevealed\b/.test(mark)) return REVEALED_IN_FOUNDRY;
  if (mark) return `it is in <${name} ${mark.slice(0, 60).toWellFormed()}>`;
  return known ? undefined : `it is in a <${name}> element`;
}

function closingTag(open: string, name: string, from: number): RegExpExecArray | null {
  let depth = 1;
  for (let tag = nextMatch(open, ANY_TAG, from); tag; tag = ANY_TAG.exec(open)) {
    if (tag[2]?.toLowerCase() === name) depth += tag[1] ? -1 : 1;
    if (depth === 0) return tag;
  }
  return null;
}

/** What stands under `<h2>GM notes</h2>`, up to the next heading that is as high. */
function sectionUnder(open: string, source: string, tag: RegExpExecArray, name: string): Secret | undefined {
  const start = tag.index + tag[0].length;
  const titleEnd = nextMatch(open, HEADING, start)?.index ?? open.length;
  const title = open
    .slice(start, titleEnd)
    .replace(/<[^<>]*>|&nbsp;/g, ' ')
    .trim();
  if (!isGmHeading(title)) return undefined;
  let next = nextMatch(open, HEADING, start);
  while (next && (next[0][1] === '/' || next[0].slice(1).toLowerCase() > name)) next = HEADING.exec(open);
  const to = next?.index ?? open.length;
  return gmOnly('heading', {
    block: true,
    from: tag.index,
    to,
    inner: `${source.slice(start, titleEnd)}\n\n${source.slice(titleEnd, to).replace(/^<\/h\d\s*>/i, '')}`,
    why: `it is under the heading ${quoted(title)}`,
    reveal: revealedAt(titleEnd),
  });
}

/** HTML that is hidden, is classed as secret or the GM's, or is of a kind that Muster does not know. */
export function elements(open: string, source: string): Secret[] {
  if (!open.includes('<')) return [];
  const closers = new Set([...open.matchAll(CLOSING)].map(([, name = '']) => name.toLowerCase()));
  return scan(open, OPENING, (tag) => {
    const { 0: whole, 1: slash, 2: written = '', 3: attributes = '', 4: bracket, index: from } = tag;
    if (slash || (!bracket && !attributes.includes('="'))) return undefined;
    const name = written.toLowerCase();
    const why = faultOf(name, attributes, closers.has(name));
    if (!why) return /^h[1-6]$/.test(name) ? sectionUnder(open, source, tag, name) : undefined;
    const start = from + whole.length;
    if (EMPTY.has(name))
      return gmOnly('element', {
        from,
        to: start,
        inner: attributes,
        why,
        reveal: { from, to: start, insert: `<${name}>` },
      });
    const closing = closingTag(open, name, start);
    const [inner, to] = [
      source.slice(start, closing?.index),
      closing ? closing.index + closing[0].length : open.length,
    ];
    return gmOnly('element', {
      from,
      to,
      inner,
      closed: closing !== null,
      why: closing ? why : `a hidden <${name}> is never closed`,
      reveal: {
        from,
        to,
        insert: name === 'details' ? inner.replace(/<summary>([^<]*)<\/summary>/i, '$1\n') : inner,
      },
    });
  });
}
