import { dotted } from '#shared/wording.ts';
import { pictureCopy } from '#main/campaign/pictures/pictures.ts';
import { currentSession } from '#main/campaign/sessions/sessions.ts';
import { campaignName } from '#main/campaign/settings/setting.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Block, PrintImage, RichText, Span } from '../layout/blocks.ts';

export function bold(text: string): Span {
  return { text, bold: true };
}

export function muted(text: string): Span {
  return { text, tone: 'muted' };
}

export function small(text: string): Span {
  return { text, tone: 'muted', small: true };
}

/** No line breaks inside it. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/** A larger count is written in instead. */
const MOST_BOXES = 24;

/** A box for each, with the used ones ticked. */
export function tally(used: number, full: number, most = MOST_BOXES): Span[] {
  if (full > most) return [`${full - used} of ${full}\u00a0`, { kind: 'blank', width: 36 }];
  return Array.from({ length: full }, (_, index): Span[] => [
    { kind: 'tick', checked: index < used },
    ' ',
  ]).flat();
}

/** Capitals over a rule, as each part of a sheet has. */
export function ruledHeading(text: string, aside?: string): Block {
  return { kind: 'heading', level: 2, ruled: true, text, aside };
}

export const HEAVY_RULE: Block = { kind: 'rule', weight: 2.2, before: 7, keepWithNext: true };

export const ROOM_FOR_NOTES: Block = {
  kind: 'remainder',
  blocks: [ruledHeading('Notes'), { kind: 'lines', count: 42, pitch: 18 }],
};

export function titleBlocks(title: RichText, subtitle: RichText): Block[] {
  return [
    { kind: 'heading', level: 1, text: title },
    { kind: 'text', text: subtitle, before: 0, keepWithNext: true },
  ];
}

/** How a document that is not a sheet or a handout begins. */
export function pageHead(title: RichText, subtitle: RichText): Block[] {
  return [...titleBlocks(title, subtitle), HEAVY_RULE];
}

/** "4 January 2027". */
export function longDate(day: string, locale: string | undefined): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

/** A large figure over its name, in a box. */
export function figureBox(figure: RichText, name: RichText): Block {
  const blocks: Block[] = [
    { kind: 'text', text: figure, align: 'center', style: { family: 'display', size: 18 } },
    { kind: 'text', text: name, align: 'center', before: 0 },
  ];
  return { kind: 'box', border: 0.8, padding: 5, together: true, blocks };
}

/** Cells in rows of `across`. The last row keeps the same widths. */
export function gridOf(cells: Block[][], across: number, gap?: number): Block[] {
  return Array.from({ length: Math.ceil(cells.length / across) }, (_, row) => ({
    kind: 'row',
    gap,
    cells: Array.from({ length: across }, (_, column) => ({ blocks: cells[row * across + column] ?? [] })),
  }));
}

/** A heading across the page, and what follows it flowing down columns. */
export function inColumns([heading, ...blocks]: Block[], count: number): Block[] {
  return heading ? [heading, { kind: 'columns', count, blocks, before: 1 }] : [];
}

/** A table under its heading, whose first column names each row. */
export function namedTable({
  title,
  columns,
  rows,
}: {
  title: string;
  columns: string[];
  rows: string[][];
}): Block[] {
  return [
    ruledHeading(title),
    {
      kind: 'table',
      columns: columns.map((_, index) => (index === 0 ? { style: { bold: true } } : {})),
      header: columns,
      rows,
    },
  ];
}

export function campaignTitle(file: CampaignFile): string {
  return withoutSecrets(campaignName.get(file));
}

/** The file's name: the campaign's, then the one subject's or else the kind's. */
export function documentTitle(file: CampaignFile, chosen: { name: string }[], several: string): string {
  return dotted([campaignTitle(file), chosen.length === 1 ? chosen[0]?.name : several]);
}

/** "Dust and Honour · after session 7". */
export function campaignFooter(file: CampaignFile): string {
  const session = currentSession(file);
  return dotted([
    campaignTitle(file),
    session && `${session.state === 'open' ? 'in' : 'after'} session ${session.number}`,
  ]);
}

/** The thumbnail is enough for anything up to about an inch and a half. */
export function imageOf(
  file: CampaignFile,
  hash: string | null,
  size: 'print' | 'thumbnail' = 'print',
): PrintImage | null {
  const copy = hash === null ? undefined : pictureCopy(file, hash, size);
  return copy
    ? { ...copy, key: `${hash}:${size}`, mime: copy.mime === 'image/png' ? 'image/png' : 'image/jpeg' }
    : null;
}

/** Marks a page that must stay behind the screen. */
export function gmFooter(file: CampaignFile): string {
  return dotted(['GM only', campaignFooter(file)]);
}
