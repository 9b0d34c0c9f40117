import type { ImportKind } from '#shared/import.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { awardColumns } from './awards/past-awards.ts';
import { itemColumns } from './equipment/price-list.ts';
import type { ImportJob } from './importer.ts';
import type { Block } from './people/find-blocks.ts';
import { attributesAmong, rosterColumns, upright } from './people/roster.ts';
import { blocksIn } from './people/stat-block.ts';
import { AS_TEXT, headerOf, type Field } from './sheets/columns.ts';
import { dottedList } from './sheets/dotted-list.ts';
import { gridOfText, type Grid } from './sheets/grid.ts';
import { tablesInGrid } from './tables/from-cells.ts';
import { tablesInText } from './tables/from-text.ts';

const OF_VEHICLES = /^(hull|crew|passengers|man(oe|e)uv(e?r)ability|top speed|cargo( capacity)?)\b/i;

/** What a sheet holds, going by its headings. Undefined when they do not say. */
export function kindOfGrid(grid: Grid, job: ImportJob): ImportKind | undefined {
  const top = upright({ ...grid, rows: grid.rows.slice(0, 200) });
  const matched = (fields: Field[]): string[] =>
    headerOf(top, fields)
      .columns.map(({ field }) => field)
      .filter((field) => field !== AS_TEXT);
  const [awards, roster, items] = [
    matched(awardColumns(job)),
    matched(rosterColumns(job.rules)),
    matched(itemColumns(job.rules)),
  ];
  const count = (fields: string[], pattern: RegExp): number =>
    fields.filter((field) => pattern.test(field)).length;
  const tables = tablesInGrid(top, false);
  const bySession = top.rows.slice(0, 10).some(({ cells }) => count(cells, /^(s|session) ?#?\d+$/i) > 1);
  if (tables.some(({ dice }) => dice)) return 'tables';
  if (bySession || (count(awards, /^(session|date)$/) > 0 && count(awards, /^amount$|:/) > 0))
    return 'awards';
  const heads = top.rows.slice(0, 30).map(({ cells }) => cells.slice(0, 200));
  // Vehicles have prices and damage too, but as items they would lose all else.
  if (heads.some((cells) => count(cells, OF_VEHICLES) > 1)) return undefined;
  const [person, item] = [
    count(roster, /^(player|rating:)/),
    count(items, /^(price|damage|protection|magazine|range|short|stat:)/),
  ];
  // Creatures have damage and armour, but no item has two attributes and no price.
  const hasAttributes = !items.includes('price') && heads.some((cells) => attributesAmong(cells) > 1);
  if (person > item || hasAttributes) return 'characters';
  // Attributes down the side are nobody's wares, whatever stands over their numbers.
  if (attributesAmong(heads.map(([first = '']) => first)) > 1) return undefined;
  // A spell has a range too.
  if (item > Number(items.includes('range'))) return 'equipment';
  if (awards.includes('who') && awards.includes('amount')) return 'awards';
  return tables.length > 0 ? 'tables' : undefined;
}

/** A block among links is part of a note, and so is one that prose leads up to and outweighs. */
function isPartOfNote({ before, body, strangers }: Block, text: string): boolean {
  const prose = [body, ...strangers.map((stranger) => stranger.text)]
    .join('\n\n')
    .split('\n\n')
    .slice(1)
    .filter((paragraph) => !/\dD/i.test(paragraph));
  return (
    text.includes('[[') ||
    (before !== '' && [before, ...prose].join('').length > Math.max(300, text.length / 2))
  );
}

/** Text is stat blocks or tables if that is much of what it says, and otherwise a note. */
export function kindOfText(path: string, text: string, job: ImportJob): ImportKind {
  const blocks = blocksIn(text, job);
  const isInNote = blocks.length === 1 && blocks.some((block) => isPartOfNote(block, text));
  if (blocks.length * 3000 > text.length && !isInNote) return 'characters';
  const { tables, other } = tablesInText(path, text, false);
  if (tables.length > 0 && other * 2 < text.length) return 'tables';
  if (dottedList(text) && !text.includes('[[')) return kindOfGrid(gridOfText(path, text), job) ?? 'notes';
  // Cells copied from a spreadsheet arrive as text.
  const grid = /\.(md|markdown)$/i.test(path)
    ? undefined
    : unlessRefused(() => gridOfText(path, text.slice(0, 50_000)));
  const regular =
    grid && grid.rows.filter(({ cells }) => cells.length > 1).length > Math.max(1, grid.rows.length * 0.7);
  return (regular ? kindOfGrid(grid, job) : undefined) ?? 'notes';
}
