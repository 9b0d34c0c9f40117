import { isGmHeading, quoted } from './labels.ts';
import { gmOnly, lineEnd, nextMatch, revealedAt, type Secret } from './secret.ts';

/** The line of dashes under a table's headings. */
const RULE = /\n(?=[^\n|]*\|)(?=[^\n-]*-)[ \t>|:-]+(?=\n|$)/g;
const BLANK = /\n[ \t>]*(?=\n|$)/g;
/** A bar does not end a cell if it is escaped, or inside a link. */
const BAR = /\\.|\[\[[^[\]]{0,600}\]\]|(\|)/g;

/** Each cell of a line that is not empty, without the spaces around it. */
function* cellsAt(
  open: string,
  start: number,
  end: number,
): Generator<{ column: number; from: number; to: number }> {
  const line = `${open.slice(start, end)} |`;
  let [column, at] = [0, /^[ \t>]*\|?/.exec(line)?.[0].length ?? 0];
  for (const { 1: isBar, index } of line.matchAll(BAR)) {
    if (!isBar || index < at) continue;
    const cell = line.slice(at, index).trimStart();
    const from = start + index - cell.length;
    if (cell) yield { column, from, to: from + cell.trimEnd().length };
    [column, at] = [column + 1, index + 1];
  }
}

/** The cells of each column of a table whose heading says that it is the GM's. */
export function columns(open: string, source: string): Secret[] {
  if (!open.includes('|')) return [];
  const secrets: Secret[] = [];
  for (let rule = nextMatch(open, RULE, 0); rule; rule = RULE.exec(open)) {
    const top = open.lastIndexOf('\n', rule.index - 1) + 1;
    const hidden = new Map<number, Pick<Secret, 'why' | 'reveal'>>();
    for (const { column, from, to } of cellsAt(open, top, rule.index)) {
      const title = open.slice(from, to);
      if (isGmHeading(title))
        hidden.set(column, { why: `it is in the column ${quoted(title)}`, reveal: revealedAt(from) });
    }
    if (hidden.size === 0) continue;
    const end = nextMatch(open, BLANK, RULE.lastIndex)?.index ?? open.length;
    for (let start = top; start < end; start = lineEnd(open, start) + 1) {
      if (start === rule.index + 1) continue;
      for (const { column, from, to } of cellsAt(open, start, lineEnd(open, start))) {
        const heading = hidden.get(column);
        if (heading) secrets.push(gmOnly('column', { from, to, inner: source.slice(from, to), ...heading }));
      }
    }
    RULE.lastIndex = end;
  }
  return secrets;
}
