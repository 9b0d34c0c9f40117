import { allSecretsIn, carried, coverOf, fallsShort, OPEN, placed, type Cover } from './cover.ts';
import { concealed, edited } from './marking.ts';
import { labelLength } from './marks/labels.ts';
import { lineEnd, lineStart, type Edit } from './marks/secret.ts';

/** What edits must keep hidden. The words of a label, such as "GM notes", give nothing away, and may be deleted. */
export function guardedIn(source: string): Cover {
  const cover = coverOf(source);
  for (const { mark, from, to } of allSecretsIn(source))
    if (mark !== 'own') cover.fill(OPEN, from, from + labelLength(source.slice(from, to)));
  return cover;
}

/**
 * What is guarded after a key, in a run of typing. It never grows, since a half-typed line may hide the text under it
 * for a moment: "## Secret" on the way to "## Secret Garden".
 */
export function stillGuarded(guarded: Cover, source: string, edits: Edit[]): Cover {
  const [next, cover] = [carried(guarded, source, edits), coverOf(edited(source, edits))];
  for (let at = 0; at < next.length; at++) next[at] = Math.min(next[at] ?? OPEN, cover[at] ?? OPEN);
  return next;
}

function isUnclosed(source: string): boolean {
  return allSecretsIn(source).some(({ closed }) => !closed);
}

/** Whether an edit gives an open marker its end. What follows was hidden only for want of one. */
function closes(source: string, next: string, { to, insert }: Edit): boolean {
  return (
    /[%}>`~:\]]$/.test(insert) && coverOf(next)[to - 1] !== OPEN && !isUnclosed(next) && isUnclosed(source)
  );
}

/** What is pasted into a secret is part of it, unless it opens with a heading of its own. */
function coverPasted(wanted: Cover, source: string, edits: Edit[]): void {
  const letters = edits.map((edit) => ({ ...edit, insert: edit.insert && 'x' }));
  const [cover, places] = [coverOf(edited(source, letters)), placed(letters)];
  for (const [at, { from, to, insert }] of placed(edits).entries()) {
    const level = cover[places[at]?.from ?? 0] ?? OPEN;
    if (level !== OPEN && !/^\s*#{1,6} /.test(insert)) wanted.fill(level, from, to);
  }
}

function quoteAt(source: string, at: number): string | undefined {
  return /^[ \t>]*>/.exec(source.slice(lineStart(source, at), lineEnd(source, at)))?.[0];
}

/** The marks that carry a quotation on through the lines that an edit starts or empties. */
function quoting(source: string, next: string, { from, to }: Edit): Edit[] {
  const start = lineStart(next, from);
  const quote = quoteAt(source, from) ?? quoteAt(source, Math.max(start - 1, 0));
  const marks: Edit[] = [];
  for (let at = start; quote && at <= to; at = lineEnd(next, at) + 1) {
    const line = next.slice(at, lineEnd(next, at));
    const isKept = line.startsWith(quote) || (at < from && line.trim() !== '');
    if (!isKept) marks.push({ from: at, to: at, insert: line ? `${quote} ` : quote });
  }
  return marks;
}

/** Further edits that might keep hidden what one edit uncovers, the least surprising first. */
function* mendings(source: string, next: string, edit: Edit, isPasted: boolean): Generator<Edit[]> {
  const { from, to, insert } = edit;
  if (insert.includes('\n')) yield quoting(source, next, edit);
  if (insert === '') {
    const [start, end] = [lineStart(next, from), lineEnd(next, from)];
    if (start > 0 && !next.slice(start, end).trim()) yield [{ from: start - 1, to: end, insert: '' }];
    const emptied = allSecretsIn(source).find((each) => each.from <= from && from < each.to);
    if (emptied && source.slice(emptied.from, emptied.to) === '%%%%' && source.length - next.length === 1)
      yield [{ from: emptied.from, to: emptied.to - 1, insert: '' }];
  }
  // A new `%%` would pair with the start of the next secret, so it gets an end, which is later typed over.
  if (insert === '%' && next[from - 1] === '%') {
    if (next.startsWith('%%', to)) yield [{ from: to, to: to + 2, insert: '' }];
    yield [{ from: to, to, insert: '%%' }];
  }
  if (isPasted) {
    yield [{ from, to, insert: insert.replaceAll('%%', '') }];
    yield [{ from, to, insert: concealed(insert) }];
  }
}

/**
 * The further edits, if any, that must follow these so that nothing guarded is uncovered.
 * Null if none will do, and these are to be refused.
 */
export function keepingHidden(
  guarded: Cover,
  source: string,
  edits: Edit[],
  isPasted = false,
): Edit[] | null {
  const [next, wanted] = [edited(source, edits), carried(guarded, source, edits)];
  if (isPasted) coverPasted(wanted, source, edits);
  if (!fallsShort(next, wanted)) return [];
  const [edit, ...others] = placed(edits);
  if (!edit) return null;
  if (others.length === 0 && closes(source, next, edit))
    return fallsShort(next, wanted.subarray(0, edit.to)) ? null : [];
  const keepsAll = (more: Edit[]): boolean => !fallsShort(edited(next, more), carried(wanted, next, more));
  return mendings(source, next, edit, isPasted).find(keepsAll) ?? null;
}
