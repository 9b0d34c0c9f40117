import { isGmLabel, namesGm, quoted } from './labels.ts';
import { BLANK, gmOnly, lineEnd, lineStart, nextMatch, scan, type Secret } from './secret.ts';

const STARTS = /\b(?:start|begin)s?\b/i;
const ENDS = /\b(?:end|stop)s?\b|^\s*\//i;

/** Whether a comment says "GM start" or "end of secret". */
function says({ inner }: Secret, word: RegExp): boolean {
  return word.test(inner) && isGmLabel(inner.replace(word, '').replace(/\b(?:of|here)\b/gi, ''));
}

function between(source: string, start: Secret, end: Secret | undefined): Secret {
  const [from, to] = [start.from, end?.to ?? source.length];
  const inner = source.slice(start.to, end?.from);
  return gmOnly('label', {
    from,
    to,
    inner,
    closed: end !== undefined,
    why: end ? `it follows ${quoted(start.inner)}` : `${quoted(start.inner)} has no end`,
    reveal: { from, to, insert: inner },
  });
}

const WRITTEN = /[^\s>]/g;
const HEADING = /\n(#{1,6}) /g;

/** The paragraph or section under a comment that has a line to itself. A bare "secret" may be all that is hidden. */
function under(open: string, source: string, { from, to: start, inner }: Secret): Secret | undefined {
  if (!/^[ \t]*\n/.test(open.slice(start, start + 20))) return undefined;
  if (/[^ \t>]/.test(open.slice(lineStart(open, from), from))) return undefined;
  const first = nextMatch(open, WRITTEN, start)?.index;
  if (first === undefined || (first > lineEnd(open, lineEnd(open, start) + 1) && !namesGm(inner)))
    return undefined;
  const level = /^#{1,6}(?= )/.exec(open.slice(first, first + 7))?.[0].length;
  let end = nextMatch(open, level ? HEADING : BLANK, first);
  while (level && end && (end[1]?.length ?? 0) > level) end = HEADING.exec(open);
  const to = end?.index ?? open.length;
  return gmOnly('label', {
    block: true,
    from,
    to,
    inner: source.slice(first, to),
    why: `it is under ${quoted(inner)}`,
    reveal: { from, to: first, insert: '' },
  });
}

/** What a comment marks outside itself: from `%% GM start %%` to `%% GM end %%`, and under `%%GM only%%`. */
export function commented(open: string, source: string, found: Secret[]): Secret[] {
  const comments = found
    .filter(({ kind, block, inner }) => kind === 'gm' && !block && inner.length < 50)
    .filter((each) => says(each, STARTS) || says(each, ENDS) || isGmLabel(each.inner));
  const ends = comments.filter((each) => says(each, ENDS));
  const secrets: Secret[] = [];
  let next = 0;
  for (const [at, comment] of comments.entries()) {
    if (comment.from < (secrets.at(-1)?.to ?? 0) || says(comment, ENDS)) continue;
    while ((ends[next]?.from ?? Infinity) < comment.to) next++;
    const end = ends[next];
    // A bare label takes an end only if no other label or start comes first.
    const isStart = says(comment, STARTS) || (end !== undefined && end === comments[at + 1]);
    const secret = isStart ? between(source, comment, end) : under(open, source, comment);
    if (secret) secrets.push(secret);
  }
  return secrets;
}

const CODE = /\[(\/?)([a-z-]{2,12})(?:=[^[\]\n]{0,80})?\]/gi;
const ANY_CODE = new RegExp(CODE);

/** A forum's codes: `[spoiler]text[/spoiler]`. One that has no end anywhere is only a label. */
export function forumCodes(open: string, source: string): Secret[] {
  if (!open.includes('[/')) return [];
  const closers = new Set(
    Array.from(open.matchAll(/\[\/([a-z-]{2,12})\]/gi), ([, name]) => name?.toLowerCase()),
  );
  return scan(open, CODE, ({ 0: code, 1: slash, 2: written = '', index: from }) => {
    const name = written.toLowerCase();
    if (slash || !closers.has(name) || !(name === 'hide' || isGmLabel(name))) return undefined;
    let [depth, end] = [1, nextMatch(open, ANY_CODE, from + code.length)];
    for (; end; end = ANY_CODE.exec(open)) {
      if (end[2]?.toLowerCase() === name) depth += end[1] ? -1 : 1;
      if (depth === 0) break;
    }
    const [inner, to] = [
      source.slice(from + code.length, end?.index),
      end ? ANY_CODE.lastIndex : open.length,
    ];
    const why = end ? `it is marked [${name}]` : `a [${name}] is never closed`;
    return gmOnly('label', {
      from,
      to,
      inner,
      closed: end !== null,
      why,
      reveal: { from, to, insert: inner },
    });
  });
}
