import { formatAmount } from '#shared/currency.ts';
import type { Block, Inline, Prose } from '#shared/markdown/tree.ts';
import type { RecordKey } from '#shared/records.ts';
import { dotted } from '#shared/wording.ts';
import type { PlayerView } from '#main/campaign/audience/view-for.ts';

/** One file of a Markdown folder. */
export interface Page {
  /** What links to it name. */
  key: RecordKey;
  folders: string[];
  name: string;
  /** Its front matter. Empty values are left out. */
  facts: Record<string, string | number | boolean | string[] | null>;
  picture?: string | null;
  /** A string is the GM's own Markdown, which is kept as it was typed. */
  parts: (string | Prose)[];
}

function words(value: string): Inline[] {
  return [{ type: 'text', value }];
}

export function heading(text: string): Block {
  return { type: 'heading', depth: 2, children: words(text) };
}

/** Nothing, if it has no rows. */
export function tableOf(title: string, columns: string[], rows: string[][]): Prose {
  if (rows.length === 0) return [];
  const table: Block = {
    type: 'table',
    align: columns.map(() => null),
    rows: [columns, ...rows].map((row) => row.map(words)),
  };
  return title ? [heading(title), table] : [table];
}

export function listOf(title: string, items: Prose[]): Prose {
  const children = items
    .filter(({ length }) => length > 0)
    .map((item) => ({ checked: null, children: item }));
  return children.length > 0 ? [heading(title), { type: 'list', ordered: false, start: 1, children }] : [];
}

export function sheetProse(sheet: PlayerView<'sheet'>): Prose {
  const ratings = sheet.groups.flatMap(({ head, lines }) => {
    const shown = head ? lines.filter(({ trained }) => trained) : lines;
    return head
      ? [[head.name, head.text, shown.map(({ name, text }) => `${name} ${text}`).join(', ')]]
      : shown.map(({ name, text }) => [name, text, '']);
  });
  const standing = [
    ...sheet.balances.map(({ currency, amount }) => [currency.name, formatAmount(currency, amount)]),
    ...sheet.derived.map(({ name, text }) => [name, text]),
    ...sheet.tracks.map(({ name, levels, level }) => [
      name,
      levels.find(({ id }) => id === level)?.name ?? '',
    ]),
  ];
  const gear = sheet.gear.map(({ name, quantity, numbers, worn, issued, note }) => [
    name,
    String(quantity),
    dotted([numbers, worn && 'worn', issued && 'issued', note]),
  ]);
  return [
    ...tableOf('Ratings', ['Rating', 'Value', 'Skills'], ratings),
    ...tableOf('Standing', ['', 'Now'], standing),
    ...tableOf(
      'Traits',
      ['Trait', 'Kind', 'Effect'],
      sheet.features.map(({ name, group, summary }) => [name, group, summary]),
    ),
    ...sheet.tables.flatMap(({ title, columns, rows }) => tableOf(title, columns, rows)),
    ...tableOf('Equipment', ['Item', 'Count', 'Details'], gear),
  ];
}

export function vehicleProse(vehicle: PlayerView<'vehicle'>): Prose {
  const crew = vehicle.posts.filter(({ members }) => members.length > 0);
  return [
    ...tableOf(
      'Ratings',
      ['Rating', 'Value'],
      vehicle.stats.map(({ name, text }) => [name, text]),
    ),
    ...tableOf(
      'Weapons',
      ['Weapon', ...vehicle.weaponColumns],
      vehicle.weapons.map(({ name, cells }) => [name, ...cells]),
    ),
    ...tableOf(
      'Systems',
      ['System', 'Effect'],
      vehicle.systems.map(({ name, summary }) => [name, summary]),
    ),
    ...tableOf(
      'Aboard',
      ['Post', 'Who'],
      crew.map(({ name, members }) => [name, members.join(', ')]),
    ),
  ];
}
