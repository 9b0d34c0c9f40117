import { formatAmount, formatNumber, isMoney, POINTS } from '#shared/currency.ts';
import { dotted, listed } from '#shared/wording.ts';
import type { PlayerView } from '#main/campaign/audience/view-for.ts';
import type { PrintJob } from '../document-kind.ts';
import type { Block, Cell, RichText, Section, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignFooter,
  figureBox,
  HEAVY_RULE,
  imageOf,
  namedTable,
  ROOM_FOR_NOTES,
  ruledHeading,
  small,
  titleBlocks,
} from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';
import { ratingBlocks } from './ratings.ts';

export type CharacterSheet = PlayerView<'sheet'>;

/** What a fillable sheet has in place of the parts that are otherwise filled in with a pencil. */
export interface SheetForm {
  conditionField(track: string, level: string): string;
  advanceField(index: number): string;
  blocks: Block[];
}

/** A longer fact goes under the story instead of under the name. */
const SHORT_FACT = 24;
/** On paper, the rest can be read off the prices beside each rating. */
const LISTED_ADVANCES = 6;
const MOST_EXPLAINED = 7;

export function sheetHeader(
  name: RichText,
  subtitle: RichText,
  figures: [string, string][],
  lead: Block[] = [],
): Block[] {
  const boxes = figures.map(([figure, label]) => ({
    blocks: [figureBox(figure, label)],
    width: Math.max(46, figure.length * 8.2 + 14, label.length * 4.7 + 12),
  }));
  const portrait = lead.length > 0 ? [{ blocks: lead, width: 48 }] : [];
  return [
    { kind: 'row', gap: 8, cells: [...portrait, { blocks: titleBlocks(name, subtitle) }, ...boxes] },
    HEAVY_RULE,
  ];
}

function header({ file, locale }: PrintJob, sheet: CharacterSheet): Block[] {
  const facts = sheet.bio.filter(({ value }) => value && value.length <= SHORT_FACT);
  const subtitle = dotted([
    sheet.template,
    ...facts.map(({ name, value }) => `${name.toLowerCase()} ${value}`),
    sheet.player && `played by ${sheet.player}`,
  ]);
  const figures = sheet.balances.map(({ currency, amount }): [string, string] => [
    (isMoney(currency) ? formatAmount : formatNumber)(currency, amount, locale),
    currency.name.toLowerCase(),
  ]);
  const image = imageOf(file, sheet.portrait, 'thumbnail');
  return sheetHeader(
    sheet.name,
    subtitle,
    figures,
    image ? [{ kind: 'picture', image, height: 56, align: 'center' }] : [],
  );
}

export function derivedBlocks(derived: CharacterSheet['derived']): Block[] {
  const parts = derived.map(({ name, text, ours }): Span[] => [
    `${name}${ours ? '*' : ''} `.replaceAll(' ', '\u00a0'),
    text ? bold(text) : { kind: 'blank', width: 30 },
    '\u2003 ',
  ]);
  const footnote = derived.some(({ ours }) => ours) ? [small('*\u00a0Muster’s\u00a0reading')] : [];
  return [{ kind: 'text', text: [...parts.flat(), ...footnote], before: 9 }];
}

export function featureBlocks(features: CharacterSheet['features']): Block[] {
  if (features.length === 0) return [];
  const groups = Map.groupBy(features, ({ group }) => group);
  const rows = [...groups.values()]
    .flat()
    .map(({ name, group, summary, usesPerSession }): Cell[] => [
      [bold(name), small(groups.size > 1 ? ` ${group.toLowerCase()}` : '')],
      summary,
      Array.from({ length: usesPerSession ?? 0 }, (): Span[] => [{ kind: 'tick' }, ' ']).flat(),
    ]);
  const title = listed([...groups.keys()].map((group) => group.replace(/s?$/, 's')));
  return [ruledHeading(title), { kind: 'table', columns: [{}, { grow: true }, { align: 'right' }], rows }];
}

export function trackBlocks(tracks: CharacterSheet['tracks'], form?: SheetForm): Block[] {
  if (tracks.length === 0) return [];
  const rows = tracks.map((track): Cell[] => {
    // A long ladder is a count, whose effects go without saying.
    const wordy = track.levels.length <= MOST_EXPLAINED;
    const levels = track.levels
      .slice(1)
      .map(({ id, name, effect }): Span[] => [
        { kind: 'tick', checked: id === track.level, field: form?.conditionField(track.id, id) },
        ` ${name}`.replaceAll(' ', '\u00a0'),
        small(effect && wordy ? ` ${effect}` : ''),
      ]);

    const cell: Cell = wordy
      ? {
          blocks: [
            { kind: 'row', gap: 8, cells: levels.map((text) => ({ blocks: [{ kind: 'text', text }] })) },
          ],
        }
      : levels.flatMap((spans) => [...spans, '\u2003 ']);
    return tracks.length > 1 ? [[bold(track.name)], cell] : [cell];
  });
  const columns = tracks.length > 1 ? [{}, { grow: true }] : [{ grow: true }];
  return [ruledHeading('Condition'), { kind: 'table', columns, rows, plain: true }];
}

function gearBlocks({ gear, tables }: CharacterSheet): Block[] {
  const tabled = tables.flatMap(({ rows }) => rows.map(([name = '']) => name));
  const rows = gear.map((item): Cell[] => {
    // A weapon's numbers are already in its table.
    const numbers = tabled.some((name) => name.startsWith(item.name)) ? '' : item.numbers;
    const about = dotted([item.worn && 'worn', item.issued && 'issued', numbers, item.remarks, item.note]);
    return [
      [item.quantity > 1 ? `${item.quantity} × ${item.name}` : item.name, small(about && `  ${about}`)],
    ];
  });
  return [
    ruledHeading('Equipment'),
    { kind: 'table', columns: [{}], rows },
    { kind: 'lines', count: 2, pitch: 15, spare: gear.length > 0 },
  ];
}

function advanceBlocks({ balances, affordable }: CharacterSheet, form?: SheetForm): Block[] {
  const points = balances.find(({ currency }) => currency.id === POINTS);
  if (!points || affordable.length === 0) return [];
  const shown = form ? affordable : affordable.slice(0, LISTED_ADVANCES);
  const rows = shown.map(({ label, cost }, index): Cell[] => [
    [{ kind: 'tick', field: form?.advanceField(index) }, `\u00a0${label}`],
    [small(formatAmount(points.currency, cost))],
  ]);
  if (shown.length < affordable.length)
    rows.push([[{ kind: 'tick' }, '\u00a0another: ', { kind: 'blank', width: 130 }], '']);
  const table: Block = { kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows };
  return [
    ruledHeading(`With ${formatAmount(points.currency, points.amount)} you can raise`),
    form ? { kind: 'columns', count: 3, blocks: [table], before: 1 } : table,
  ];
}

function storyBlocks({ file, options }: PrintJob, sheet: CharacterSheet): Block[] {
  const facts = sheet.bio.filter(({ value }) => value.length > SHORT_FACT);
  const blocks: Block[] = [
    ...facts.map(({ name, value }): Block => ({ kind: 'text', text: [bold(`${name}. `), value], before: 3 })),
    ...(options.story === false ? [] : proseBlocks(file, sheet.story)),
  ];
  return blocks.length > 0 ? [ruledHeading('Story'), ...blocks] : [];
}

/** A sheet for any game. It shows what the game describes and works nothing out. */
export function characterSheet(job: PrintJob, sheet: CharacterSheet, form?: SheetForm): Section {
  const unit = sheet.balances.find(({ currency }) => currency.id === POINTS)?.currency.unit ?? '';
  const [gear, advances] = [gearBlocks(sheet), advanceBlocks(sheet, form)];
  const beside = !form && advances.length > 0 && sheet.gear.length <= 2 * LISTED_ADVANCES;
  const gearHeading = gear.slice(0, 1);
  const lower: Block[] = beside
    ? [{ kind: 'row', cells: [{ blocks: gear }, { blocks: advances }] }]
    : [...gearHeading, { kind: 'columns', count: 2, blocks: gear.slice(1), before: 1 }, ...advances];
  return {
    footer: dotted([sheet.name, campaignFooter(job.file)]),
    bookmark: sheet.name,
    blocks: [
      {
        kind: 'onePage',
        blocks: [
          ...header(job, sheet),
          ...ratingBlocks(sheet.groups, unit),
          ...derivedBlocks(sheet.derived),
          ...featureBlocks(sheet.features),
          ...sheet.tables.flatMap(namedTable),
          ...trackBlocks(sheet.tracks, form),
          ...lower,
        ],
      },
      ...(form?.blocks ?? []),
      ...storyBlocks(job, sheet),
      ...(form ? [] : [ROOM_FOR_NOTES]),
    ],
  };
}
