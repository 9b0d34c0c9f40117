import { isGmHeading, isLabelByItself, quoted } from './labels.ts';
import { BLANK, gmOnly, lineEnd, nextMatch, REVEALED, revealedAt, scan, type Secret } from './secret.ts';

/** The line of dashes under a table's headings. */
const RULE = /\n(?=[^\n|]*\|)(?=[^\n-]*-)[ \t>|:-]+(?=\n|$)/g;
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

const FIRST_CELL = /^[ \t>]{0,400}\|?([^|\n]{2,50})\|/gm;

/** Each row of a table whose first cell is a label, such as `| Secret | She lies |`. */
export function rows(open: string, source: string): Secret[] {
  if (!open.includes('|')) return [];
  return scan(open, FIRST_CELL, ({ 1: title = '', index }) => {
    if (!isLabelByItself(title)) return undefined;
    const [first, ...others] = cellsAt(open, index, lineEnd(open, index));
    const [from, to] = [first?.from, others.at(-1)?.to];
    if (from === undefined || to === undefined) return undefined;
    const why = `it is in the row ${quoted(title.replace(/[*_]/g, ''))}`;
    return gmOnly('column', {
      from,
      to,
      inner: REVEALED + source.slice(from, to),
      why,
      reveal: revealedAt(from),
    });
  });
}
