import { formatAmount, formatNumber, isMoney, POINTS } from '#shared/currency.ts';
import { dotted, listed, timesOver } from '#shared/wording.ts';
import type { PlayerView } from '#main/campaign/audience/view-for.ts';
import type { PrintJob } from '../document-kind.ts';
import type { Block, Cell, RichText, Section, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignFooter,
  figureBox,
  HEAVY_RULE,
  imageOf,
  inColumns,
  muted,
  namedTable,
  ROOM_FOR_NOTES,
  ruledHeading,
  small,
  titleBlocks,
  unbroken,
} from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';
import { isTabled } from './in-brief.ts';
import { ratingBlocks } from './ratings.ts';

export type CharacterSheet = PlayerView<'sheet'>;

/** Names the form field behind a tick box. A sheet for a pencil has none. */
type FieldNamer = (...parts: (string | number)[]) => string;

/** A longer fact goes under the story instead of under the name. */
const SHORT_FACT = 16;
/** On paper, the rest can be read off the prices beside each rating. */
const LISTED_ADVANCES = 6;
/** A third of the page. */
const ADVANCES_WIDTH = 167;
const OUR_PRICES: Block = {
  kind: 'text',
  text: [small('The prices of advances are unofficial.')],
  before: 2,
};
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

export function balanceFigures(
  balances: CharacterSheet['balances'],
  locale: string | undefined,
): [string, string][] {
  return balances.map(({ currency, amount }) => [
    (isMoney(currency) ? formatAmount : formatNumber)(currency, amount, locale),
    currency.name.toLowerCase(),
  ]);
}

function header({ file, locale }: PrintJob, sheet: CharacterSheet): Block[] {
  const facts = sheet.bio.filter(({ value }) => value && value.length <= SHORT_FACT);
  const labelled = [...facts, { name: 'played by', value: sheet.player }]
    .filter(({ value }) => value)
    .map(({ name, value }): Span[] => [muted(`${name.toLowerCase()} `), value]);
  const parts = sheet.template ? [[sheet.template], ...labelled] : labelled;
  const subtitle = parts.flatMap((part, index) => (index > 0 ? [' · ', ...part] : part));
  const image = imageOf(file, sheet.portrait, 'thumbnail');
  return sheetHeader(
    sheet.name,
    subtitle,
    balanceFigures(sheet.balances, locale),
    image ? [{ kind: 'picture', image, height: 56, align: 'center' }] : [],
  );
}

export function derivedBlocks(derived: CharacterSheet['derived']): Block[] {
  const parts = derived.map(({ name, text, ours }): Span[] => [
    unbroken(`${name}${ours ? '*' : ''} `),
    text ? bold(text) : { kind: 'blank', width: 30 },
    '\u2003 ',
  ]);
  const footnote = derived.some(({ ours }) => ours) ? [small('*\u00a0unofficial')] : [];
  return [{ kind: 'text', text: [...parts.flat(), ...footnote], before: 9 }];
}

function featureBlocks(features: CharacterSheet['features'], field?: FieldNamer): Block[] {
  if (features.length === 0) return [];
  const groups = Map.groupBy(features, ({ group }) => group);
  const rows = [...groups.values()]
    .flat()
    .map(({ id, name, group, summary, usesPerSession }): Cell[] => [
      [bold(name), small(groups.size > 1 ? ` ${group.toLowerCase()}` : '')],
      summary,
      Array.from({ length: usesPerSession ?? 0 }, (_, use): Span[] => [
        { kind: 'tick', label: name, field: field?.('use', id, use) },
        ' ',
      ]).flat(),
    ]);
  const title = listed([...groups.keys()].map((group) => group.replace(/s?$/, 's')));
  return [ruledHeading(title), { kind: 'table', columns: [{}, { grow: true }, { align: 'right' }], rows }];
}

export function trackBlocks(tracks: CharacterSheet['tracks'], field?: FieldNamer): Block[] {
  if (tracks.length === 0) return [];
  const rows = tracks.map((track): Cell[] => {
    // A long ladder is a count, whose effects go without saying.
    const explained = track.levels.length <= MOST_EXPLAINED;
    const levels = track.levels
      .slice(1)
      .map(({ id, name, effect }): Span[] => [
        { kind: 'tick', checked: id === track.level, label: name, field: field?.('condition', track.id, id) },
        unbroken(` ${name}`),
        small(effect && explained ? ` ${effect}` : ''),
      ]);
    const runOn = levels.flatMap((spans) => [...spans, '\u2002 ']);
    if (tracks.length > 1) return [[bold(track.name)], runOn];
    const cells = levels.map((text) => ({ blocks: [{ kind: 'text', text } as const] }));
    return [explained ? { blocks: [{ kind: 'row', gap: 8, cells }] } : runOn];
  });
  const columns = tracks.length > 1 ? [{}, { grow: true }] : [{ grow: true }];
  return [ruledHeading('Condition'), { kind: 'table', columns, rows, plain: true }];
}

export function gearText(item: CharacterSheet['gear'][number], sheet: CharacterSheet): Span[] {
  const about = dotted([
    item.worn && 'worn',
    item.issued && 'issued',
    !isTabled(item, sheet) && item.numbers,
    item.remarks,
    item.note,
  ]);
  return [timesOver(item.quantity, item.name), small(about && `  ${about}`)];
}

function pointsOf({ balances }: CharacterSheet): CharacterSheet['balances'][number] | undefined {
  return balances.find(({ currency }) => currency.id === POINTS);
}

/** The heading and table of the advances that the character can afford; nothing if there are none. */
export function advanceBlocks(sheet: CharacterSheet, field?: FieldNamer): Block[] {
  const points = pointsOf(sheet);
  if (!points || sheet.affordable.length === 0) return [];
  const shown = field ? sheet.affordable : sheet.affordable.slice(0, LISTED_ADVANCES);
  const rows = shown.map(({ label, cost }, index): Cell[] => [
    [{ kind: 'tick', label, field: field?.('advance', index) }, `\u00a0${label}`],
    [small(formatAmount(points.currency, cost))],
  ]);
  if (shown.length < sheet.affordable.length)
    rows.push([[{ kind: 'tick' }, '\u00a0another: ', { kind: 'blank', width: 80 }], '']);
  return [
    ruledHeading(`With ${formatAmount(points.currency, points.amount)} you can raise`),
    { kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows },
  ];
}

function gearAndAdvances(sheet: CharacterSheet): Block[] {
  const advances = advanceBlocks(sheet);
  const gear: Block[] = [
    ruledHeading('Equipment'),
    { kind: 'table', columns: [{}], rows: sheet.gear.map((item) => [gearText(item, sheet)]) },
    { kind: 'lines', count: 2, pitch: 14, spare: sheet.gear.length > 0 },
  ];
  if (advances.length === 0) return inColumns(gear, 2);
  if (sheet.gear.length <= LISTED_ADVANCES)
    return [{ kind: 'row', cells: [{ blocks: gear }, { blocks: advances }] }];
  return [
    { kind: 'row', cells: [{ blocks: inColumns(gear, 2) }, { blocks: advances, width: ADVANCES_WIDTH }] },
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

/** From the name down to the condition tracks. It shows what the game describes and works nothing out. */
export function upperSheet(job: PrintJob, sheet: CharacterSheet, field?: FieldNamer): Block[] {
  return [
    ...header(job, sheet),
    ...ratingBlocks(sheet.groups, pointsOf(sheet)?.currency.unit ?? ''),
    ...(sheet.pricesAreOurs ? [OUR_PRICES] : []),
    ...derivedBlocks(sheet.derived),
    ...featureBlocks(sheet.features, field),
    ...sheet.tables.flatMap(namedTable),
    ...trackBlocks(sheet.tracks, field),
  ];
}

export function sheetSection({ file, options }: PrintJob, name: string, blocks: Block[]): Section {
  return {
    footer: dotted([name, campaignFooter(file)]),
    bookmark: name,
    ownLeaf: options.duplex === true,
    blocks,
  };
}

export function characterSheet(job: PrintJob, sheet: CharacterSheet): Section {
  return sheetSection(job, sheet.name, [
    {
      kind: 'onePage',
      blocks: [...upperSheet(job, sheet), ...gearAndAdvances(sheet)],
      tail: storyBlocks(job, sheet),
    },
    ROOM_FOR_NOTES,
  ]);
}
