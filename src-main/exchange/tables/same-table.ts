import type { RandomTable } from '#shared/content/tables.ts';
import { PASTED } from '#shared/import.ts';
import { foldName } from '#shared/names.ts';
import { formatRange } from '#shared/tables.ts';
import { plainName, titleOf } from '../importer.ts';
import type { RowDraft, TableDraft } from './draft.ts';
import { keptId } from './links.ts';
import { withMarkup } from './markup.ts';
import { sourceOf, type Source } from './sources.ts';

/** Any two tables may share such a row. */
const FILLER = /^(nothing( happens)?|none|no (encounter|event|effect)|roll (again|twice))?$/;
/** What a download or a copy adds to a file's name. */
const COPY = /( (\d+|copy|v\d+|new|final|updated)){1,3}$/;

interface Described {
  source: Source | undefined;
  rows: { range: string; text: string }[];
}
type Arriving = Described & { source: Source; names: string[] };
type Held = Described & { table: RandomTable };

function rowsOf(rows: RowDraft[]): Described['rows'] {
  return rows.map((row) => ({ range: formatRange(row), text: plainName(row.text) }));
}

/** A file brought by itself has no folders in its path, so one path need only end in the other. */
function sameFile(one: string, other: string): boolean {
  const [short = '', long = ''] = [one, other]
    .map((path) => `/${foldName(path).replace(/\.\w+(?= \(|$)/, '')}`)
    .sort((a, b) => a.length - b.length);
  return long.endsWith(short);
}

/** `coast (2).md` is a copy of `coast.md`, but `level 2.md` is not one of `level 1.md`. */
function isCopy(one: string, other: string): boolean {
  const [a, b] = [plainName(titleOf(one)), plainName(titleOf(other))];
  return a !== b && (a.replace(COPY, '') === b || b.replace(COPY, '') === a);
}

/** The share of the held table's rows that arrive again, perhaps with words added or taken away. */
function shareKept(held: Held, { rows }: Arriving): number {
  const texts = new Set(rows.map(({ text }) => text));
  const atRange = new Map(rows.map(({ range, text }) => [range, text.split(' ')]));
  const within = (some: string[], all: string[]): boolean =>
    some[0] !== '' && some.every((word) => all.includes(word));
  const telling = held.rows.filter(({ text }) => !FILLER.test(text));
  const kept = telling.filter(({ range, text }) => {
    const [now = [''], then] = [atRange.get(range), text.split(' ')];
    return texts.has(text) || within(now, then) || within(then, now);
  });
  return kept.length / Math.max(telling.length, 1);
}

function sameIn(field: 'range' | 'text', one: Described, other: Described): boolean {
  return (
    one.rows.length === other.rows.length &&
    one.rows.every((row, at) => row[field] === other.rows[at]?.[field])
  );
}

/** How sure it is that an arriving table is a held one of its name: 0 for not at all. */
function likeness(arriving: Arriving, held: Held): number {
  const [now, then] = [arriving.source, held.source];
  const [ownId, heldId] = [keptId(now.mark), held.table.id];
  if (ownId && heldId.startsWith('foundry-')) return 0;
  const identical = sameIn('range', arriving, held) && sameIn('text', arriving, held);
  const share = identical ? 1 : shareKept(held, arriving);
  const sameTrail = foldName(now.trail) === foldName(then?.trail ?? '');
  // Of a table that was typed, or imported with no record of its source, only the rows can tell.
  if (!then) return share >= 0.5 ? share + Number(identical) : 0;
  if (sameFile(now.path, then.path)) {
    const sameRanges =
      sameIn('range', arriving, held) && arriving.rows.some(({ range }) => range.includes('–'));
    // Whatever is pasted has the same name, which therefore shows nothing.
    const pasted = now.path === PASTED;
    const edited = now.trail ? true : pasted ? share >= 0.5 : share > 0 || sameRanges;
    if (sameTrail) return edited ? 6 + share : 0;
    return share > 0.5 || (share > 0 && !(now.trail && then.trail)) ? 4 + share : 0;
  }
  if (!sameTrail) return 0;
  const moved = now.trail ? share >= 0.5 : identical || (isCopy(now.path, then.path) && share >= 0.5);
  return moved ? 2 + share : 0;
}

export interface Match {
  /** The campaign's table that this is a version of. */
  same: RandomTable | undefined;
  /** With none, one of its name that no other table of this import has claimed. */
  namesake: RandomTable | undefined;
}

/** Finds each arriving table among the GM's own. A name alone is not enough, since many tables are called Encounters. */
export function matchTables(
  drafts: TableDraft[],
  tables: RandomTable[],
  sources: ReadonlyMap<string, Source>,
): Match[] {
  const held = tables.map((table): Held => ({
    table,
    source: sources.get(table.id),
    rows: rowsOf(table.rows),
  }));
  const byName = Map.groupBy(held, ({ table, source }) => foldName(source?.name ?? table.name));
  const byId = new Map(held.map((each) => [each.table.id, each]));
  const byMark = new Map(held.map((each) => [each.source?.mark, each]));
  const arrivals = drafts.map((draft): Arriving => {
    const source = sourceOf(draft);
    // A table with no record of its source may be named for its heading or its first column alone.
    const names = [source.name, draft.name, draft.columns?.[0]?.heading ?? ''].map(foldName);
    return {
      source,
      rows: rowsOf(draft.rows.map((row) => withMarkup(row, draft.path))),
      names: [...new Set(names)],
    };
  });
  const named = ({ names }: Arriving): Held[] =>
    names.flatMap((name, at) => (byName.get(name) ?? []).filter(({ source }) => at === 0 || !source));
  const pairs = arrivals.flatMap((arriving) => {
    const { mark, trail } = arriving.source;
    const marked = mark ? (byId.get(keptId(mark) ?? '') ?? byMark.get(mark)) : undefined;
    const renamed =
      marked && (keptId(mark) || (marked.source?.trail === trail && shareKept(marked, arriving) > 0));
    return [
      ...(renamed ? [{ arriving, held: marked, score: Infinity }] : []),
      ...named(arriving)
        .map((each) => ({ arriving, held: each, score: likeness(arriving, each) }))
        .filter(({ score }) => score > 0),
    ];
  });
  const [matched, claimed] = [new Map<Arriving, Held>(), new Set<Held>()];
  for (const pair of pairs.sort((a, b) => b.score - a.score || 0)) {
    if (matched.has(pair.arriving) || claimed.has(pair.held)) continue;
    matched.set(pair.arriving, pair.held);
    claimed.add(pair.held);
  }
  return arrivals.map((arriving) => {
    const same = matched.get(arriving);
    const namesake = same
      ? undefined
      : byName.get(arriving.names[0] ?? '')?.findLast((each) => !claimed.has(each));
    if (namesake) claimed.add(namesake);
    return { same: same?.table, namesake: namesake?.table };
  });
}
