import { fencedIn } from './fences.ts';
import { isGmHeading, isGmLabel, namesGm, quoted } from './labels.ts';
import { gmOnly, MARGIN, REVEALED_BLOT, revealedAt, type Secret } from './secret.ts';

/** A line that heads what follows it. */
interface Heading {
  /** 1 to 6, or 7 for a label on a line of its own. */
  level: number;
  title: string;
  from: number;
  /** Where its words end, and where its last line does. */
  titleEnd: number;
  to: number;
  quotes: number;
  underlined: boolean;
}

const LINE = new RegExp(
  String.raw`^(?![ \t>]{0,400}$)(${MARGIN})([^\n]*)(?=(\n {0,3}(?:=+|--+)[ \t]*$)?)`,
  'gm',
);
const BOLD_OR_COLON = /^(?:(?:\*\*|__).{1,80}(?:\*\*|__):?|.{1,80}:)$/;

/** A bare "Secret" is as likely a stamp, and a bare "GM" with nothing under it a signature. */
function isLabelAlone(line: string, isLast: boolean): boolean {
  return (
    line.length < 90 &&
    !line.includes('|') &&
    isGmLabel(line) &&
    (BOLD_OR_COLON.test(line) || (!isLast && /^[*_[(]{0,3}\p{L}/u.test(line) && namesGm(line)))
  );
}

/** `##GM notes` lacks only its space. One word after one `#` is a tag. */
export function isSlippedHeading(line: string): boolean {
  return /^#{2,6}\p{L}/u.test(line)
    ? isGmHeading(line)
    : /^#\p{L}+ \p{L}/u.test(line) && isGmLabel(line.replaceAll(REVEALED_BLOT, ''));
}

function headingAt({
  0: whole,
  1: margin = '',
  2: text = '',
  3: rule = '',
  index,
  input,
}: RegExpExecArray): Heading | undefined {
  const line = text.trimEnd();
  const [marks = '', space] = /^#{1,6}(?=([ \t])|\p{L})/u.exec(line) ?? [];
  const hashes = space || isSlippedHeading(line) ? marks.length : 0;
  const underlined = !hashes && line !== '' && rule !== '';
  const alone = !/[^ \t>]/.test(margin) && isLabelAlone(line, index + whole.length + 1 >= input.length);
  const level = hashes || (underlined ? (rule.includes('=') ? 1 : 2) : alone ? 7 : 0);
  if (level === 0) return undefined;
  const from = index + margin.length;
  const closing = /[*_:# ]{0,9}$/.exec(line.slice(-9))?.[0].length ?? 0;
  return {
    level,
    title: line.slice(hashes, line.length - closing).replace(/^[*_\s]+/, ''),
    from,
    titleEnd: from + line.length - closing,
    to: from + text.length + (underlined ? rule.length : 0),
    quotes: margin.split('>').length - 1,
    underlined,
  };
}

/** A rule under a line of text, a heading in a quote and a comment in code do not end a section. */
function endsSection(open: string, opener: Heading, { level, quotes, underlined, from }: Heading): boolean {
  const isSetOff = opener.underlined && open.startsWith('\n\n', from - 2);
  const isAtMargin = opener.quotes > 0 ? quotes <= opener.quotes : open[from - 1] === '\n';
  return level <= Math.min(opener.level, 6) && isAtMargin && (!underlined || isSetOff);
}

function sectionOf(source: string, { title, from, titleEnd, to: start }: Heading, to: number): Secret {
  const body = source.slice(start, to).trimEnd();
  return gmOnly('heading', {
    block: true,
    from,
    to: start + body.length,
    inner: `${source.slice(from, titleEnd).replace(/^[#*_\s]+/, '')}\n${body}`,
    why: `it is under the heading ${quoted(title)}`,
    reveal: revealedAt(titleEnd),
  });
}

/** What stands under a heading such as "GM notes", up to the next heading that is as high. */
export function sections(open: string, source: string): Secret[] {
  const secrets: Secret[] = [];
  let opener: Heading | undefined;
  const isFenced = fencedIn(open);
  for (const line of open.matchAll(LINE)) {
    const heading = headingAt(line);
    if (!heading) continue;
    if (opener && !isFenced(line.index) && endsSection(open, opener, heading)) {
      secrets.push(sectionOf(source, opener, line.index));
      opener = undefined;
    }
    if (!opener && isGmHeading(heading.title)) opener = heading;
  }
  return opener ? [...secrets, sectionOf(source, opener, source.length)] : secrets;
}
