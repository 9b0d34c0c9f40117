import { REVEALED, type Secret } from './secret.ts';

const CLOSERS: Record<string, string> = { '%%': '%%', '{{': '}}', '<!--': '-->' };
const CALLOUT = String.raw`\[![ \t]*(?:gm|secret|for(?![a-z]))`;
const MARKERS = String.raw`%%|\{\{|\}\}|<!--|-->|${CALLOUT}`;
const HEADER = /^>?[ \t]*\[![ \t]*(?:for\b:?([^\]\n]*)|[^\]\n]*)\]?[+-]?[ \t]*/i;

const WHY = { gm: 'it is marked as secret', redaction: 'it is redacted', for: 'it is for some players only' };

/** The lines after the first, without so many levels of quotation. */
export function unquoted(text: string, depth: number): string {
  return text.replace(new RegExp(String.raw`(?<=\n)(?:[ \t]*> ?){1,${Math.max(depth, 1)}}`, 'g'), '');
}

/** A secret ends at a closing marker, or, if it is a block, at a known place. */
type Ending = string | number;

/** A block runs to a blank line, or to an empty line of the quote around it. */
export function blockAt(source: string, marker: number): { from: number; to: number; depth: number } {
  const lineStart = Math.max(source.lastIndexOf('\n', marker), 0);
  const before = source.slice(lineStart, marker);
  const depth = before.split('>').length - 1;
  const blank = new RegExp(String.raw`\n[ \t]*(?:>[ \t]*){0,${Math.max(depth - 1, 0)}}(?=\n|$)`, 'g');
  blank.lastIndex = marker;
  const quoted = before.trimEnd();
  return {
    from: quoted.endsWith('>') ? lineStart + quoted.length - 1 : marker,
    to: blank.exec(source)?.index ?? source.length,
    depth,
  };
}

/** Where the secret ends. Markers must nest: one that crosses another closes nothing. */
function endOf(source: string, start: number, ending: Ending): number | null {
  const open = [ending];
  const markers = new RegExp(MARKERS, 'gi');
  markers.lastIndex = start;
  for (;;) {
    const match = markers.exec(source);
    const top = open[0];
    if (typeof top === 'number' && (!match || match.index >= top)) return open.length === 1 ? top : null;
    if (!match) return null;
    const closer = CLOSERS[match[0]];
    if (match[0] === open.at(-1)) open.pop();
    else if (closer) open.push(closer);
    if (open.length === 0) return markers.lastIndex;
  }
}

function markedSecret(source: string, from: number, opener: string, closer: string): Secret {
  const start = from + opener.length;
  const end = endOf(source, start, closer);
  const inner = source.slice(start, end === null ? undefined : end - closer.length);
  // A doubled percent sign after a number was never meant as a marker.
  const percent = end === null && opener === '%%' && /\d/.test(source[from - 1] ?? '') ? '%' : '';
  const to = end ?? source.length;
  return {
    kind: opener === '{{' ? 'redaction' : source.slice(from, to) === REVEALED ? 'revealed' : 'gm',
    mark: 'own',
    block: false,
    names: [],
    from,
    to,
    inner,
    closed: end !== null,
    why: end === null ? `a ${opener} is never closed` : WHY[opener === '{{' ? 'redaction' : 'gm'],
    reveal: { from, to, insert: percent + inner },
  };
}

function blockSecret(source: string, marker: number, earliest: number): Secret {
  const { from, to, depth } = blockAt(source, marker);
  const closed = endOf(source, marker + 1, to) !== null;
  const text = source.slice(marker, closed ? to : undefined);
  const [header = '', recipients] = HEADER.exec(text) ?? [];
  const doubtful = !closed || new RegExp(MARKERS, 'i').test(header.slice(1));
  const kind = recipients === undefined || doubtful ? 'gm' : 'for';
  const body = text.slice(header.length);
  const extent = { from: Math.max(from, earliest), to: marker + text.length };
  return {
    kind,
    mark: 'own',
    block: true,
    names: (recipients ?? '').split(',').map((name) => name.trim()),
    ...extent,
    inner: unquoted(body, depth),
    closed,
    why: closed ? WHY[kind] : 'a marker inside its callout is never closed',
    reveal: { ...extent, insert: unquoted(body, 1).trimStart() },
  };
}

/**
 * One `%%` left open pairs with the start of the next secret, and would turn every later one inside out.
 * So when one is left over, the rest is hidden from the first whose end could be a beginning.
 */
function withForgottenEnd(source: string, secrets: Secret[]): Secret[] {
  const isPaired = ({ from }: Secret): boolean => source.startsWith('%%', from);
  const last = secrets.at(-1);
  if (!last || last.closed || !isPaired(last)) return secrets;
  const forgotten = secrets.find(
    (secret) =>
      isPaired(secret) &&
      (/^(\s%%|[(“"]%%[^\s.,;:!?)])/.test(source.slice(secret.to - 3, secret.to + 1)) ||
        new RegExp(CALLOUT, 'i').test(secret.inner)),
  );
  if (!forgotten) return secrets;
  const inner = source.slice(forgotten.from + 2);
  const rest = {
    ...last,
    from: forgotten.from,
    inner,
    reveal: { from: forgotten.from, to: forgotten.from + 2, insert: '' },
  };
  return [...secrets.slice(0, secrets.indexOf(forgotten)), rest];
}

/** `%%`, `{{`, comments, and the callouts `[!gm]`, `[!secret]` and `[!for]`, wherever they stand. */
export function ownMarks(source: string): Secret[] {
  const secrets: Secret[] = [];
  const openers = new RegExp(String.raw`%%|\{\{|<!--|${CALLOUT}`, 'gi');
  for (let match = openers.exec(source); match; match = openers.exec(source)) {
    const closer = CLOSERS[match[0]];
    const secret = closer
      ? markedSecret(source, match.index, match[0], closer)
      : blockSecret(source, match.index, secrets.at(-1)?.to ?? 0);
    secrets.push(secret);
    openers.lastIndex = secret.to;
  }
  return withForgottenEnd(source, secrets);
}
