import type { HandoutStyle } from '#shared/notebook.ts';
import { dotted } from '#shared/wording.ts';
import type { Block, BlockOf, Cell, PrintImage, Section, Span } from '../layout/blocks.ts';
import { bold, HEAVY_RULE, pageHead, titleBlocks } from '../parts/page-parts.ts';
import { labelledLines, wordsIn } from './labelled-lines.ts';

/** One copy of a handout, with its secrets already gone. */
export interface Copy {
  name: string;
  byline: string;
  campaign: string;
  /** Whose copy it is. Empty on the one for the table. */
  reader: string;
  image: PrintImage | null;
  body: Block[];
}

type Styled = Pick<Section, 'blocks' | 'margin' | 'style'>;

const OFFICIAL = { margin: 52, style: { size: 11 } };
const PORTRAIT = { width: 116, height: 146 };
/** In characters. A shorter story would leave three columns only a few lines deep. */
const LONG_STORY = 1400;
const LONGEST_LEAD = 500;

function pictureOf({ image }: Copy, height: number): Block[] {
  return image ? [{ kind: 'picture', image, height, align: 'center', before: 14 }] : [];
}

function lengthOf(blocks: Block[]): number {
  return blocks
    .flatMap((block) => (block.kind === 'text' ? block.text : []))
    .map(wordsIn)
    .join('').length;
}

/** Whether it is a paragraph short enough to be set apart. */
function isLead(block: Block | undefined): block is BlockOf<'text'> {
  return block?.kind === 'text' && lengthOf([block]) <= LONGEST_LEAD;
}

function spaced([first, ...rest]: Block[], before: number): Block[] {
  return first ? [{ ...first, before }, ...rest] : [];
}

function banner(text: string): Block {
  const style = { family: 'display', size: 14, caps: true, tracking: 0.3 } as const;
  return { kind: 'box', border: 1.6, padding: 4, blocks: [{ kind: 'text', text, align: 'center', style }] };
}

function factTable(rows: Cell[][], padding: number): Block {
  const columns = [
    { width: 88, style: { tone: 'muted' } },
    { grow: true, style: { bold: true } },
  ] as const;
  return { kind: 'table', columns: [...columns], rows, padding };
}

function plain(copy: Copy): Styled {
  const blocks = [...pageHead(copy.name, copy.byline), ...pictureOf(copy, 300)];
  return { ...OFFICIAL, blocks: [...blocks, ...spaced(copy.body, 14)] };
}

/** Its parts are numbered, as an order's are, so that they can be cited over the radio. */
function briefing(copy: Copy): Styled {
  let parts = 0;
  const body = copy.body.map((block): Block => {
    if (block.kind !== 'heading' || block.level !== 2) return block;
    const numbered = /^\d/.test([block.text].flat().map(wordsIn).join(''));
    return { ...block, ruled: true, text: numbered ? block.text : [`${++parts}.\u2002`, block.text].flat() };
  });
  const address = [
    ['From', copy.byline],
    ['To', copy.reader || 'All taking part'],
  ].filter(([, who]) => who);
  return {
    ...OFFICIAL,
    blocks: [
      banner('Mission briefing'),
      { kind: 'heading', level: 1, text: copy.name, before: 24 },
      HEAVY_RULE,
      { ...factTable(address, 4), before: 2 },
      ...pictureOf(copy, 240),
      ...spaced(body, 16),
    ],
  };
}

/** The opening `Label: value` lines, as a paragraph or a list, or an opening table of two columns. */
function factsIn(block: Block | undefined): Cell[][] {
  if (!block) return [];
  if (block.kind === 'table') {
    return block.columns.length === 2 ? [...(block.header ? [block.header] : []), ...block.rows] : [];
  }
  const paragraphs = block.kind === 'list' ? block.items.flatMap(({ blocks }) => blocks) : [block];
  const lines = paragraphs.map(labelledLines);
  const allFacts = lines.every((each) => each.length > 0 && each.every(({ label }) => label.length > 0));
  return allFacts ? lines.flat().map(({ label, text }) => [label, text]) : [];
}

function dossier(copy: Copy): Styled {
  const facts = factsIn(copy.body[0]);
  const [opening, ...rest] = copy.body;
  // With no facts, the opening paragraph stands beside the portrait.
  const lead = facts.length > 0 ? factTable(facts, 7) : isLead(opening) ? opening : null;
  const portrait: Block[] = [
    { kind: 'picture', image: copy.image, ...PORTRAIT },
    {
      kind: 'text',
      text: copy.image ? '' : 'No photograph on file',
      align: 'center',
      before: 3,
      style: { size: 8, tone: 'muted' },
    },
  ];
  const cells = [{ blocks: portrait, width: PORTRAIT.width }, { blocks: lead ? [lead] : [] }];
  return {
    ...OFFICIAL,
    blocks: [
      banner(dotted(['Restricted', `${copy.reader || copy.campaign} eyes only`])),
      ...spaced(titleBlocks(copy.name, copy.byline), 24),
      { ...HEAVY_RULE, before: 11 },
      { kind: 'row', gap: 20, before: 19, cells },
      ...spaced(lead ? rest : copy.body, 18),
    ],
  };
}

function letter(copy: Copy): Styled {
  return {
    margin: 92,
    style: { size: 12.5, italic: true },
    blocks: [
      {
        kind: 'text',
        text: copy.name,
        align: 'center',
        style: { italic: false, size: 11, caps: true, tracking: 0.22 },
      },
      { kind: 'rule', tone: 'hairline', before: 9 },
      ...spaced(
        copy.body.map((block) => ({ ...block, before: 12 })),
        36,
      ),
      { kind: 'text', text: copy.byline, align: 'right', before: 26, style: { size: 17 } },
      ...pictureOf(copy, 200),
    ],
  };
}

/** The byline is the paper's name, and the opening paragraph leads the story. */
function news(copy: Copy): Styled {
  const [opening, ...rest] = copy.body;
  const lead: Block[] =
    isLead(opening) && rest.length > 0
      ? [
          { ...opening, align: 'center', style: { size: 13, italic: true } },
          { kind: 'rule', before: 10 },
        ]
      : [];
  const story = lead.length > 0 ? rest : copy.body;
  const wide = story.some((block) => block.kind === 'table' && block.columns.length > 2);
  return {
    margin: 44,
    style: { size: 10.5 },
    blocks: [
      { kind: 'rule' },
      {
        kind: 'text',
        text: copy.byline || copy.campaign,
        align: 'center',
        before: 5,
        style: { family: 'display', size: 30, tracking: 0.12, caps: true },
      },
      { kind: 'rule', weight: 3, before: 5 },
      { kind: 'rule', before: 1.6 },
      { kind: 'text', text: copy.name, align: 'center', before: 14, style: { family: 'display', size: 46 } },
      ...lead,
      ...pictureOf(copy, 230),
      { kind: 'columns', count: lengthOf(story) > LONG_STORY && !wide ? 3 : 2, blocks: story, before: 12 },
      { kind: 'rule', before: 14 },
    ],
  };
}

/** The typewriter face has no italic, so emphasis is grey. */
function aside(span: Span): Span {
  return typeof span !== 'string' && 'text' in span && span.italic ? { ...span, tone: 'muted' } : span;
}

/** Lines of `Speaker: words` are set in two columns. */
function transcript(copy: Copy): Styled {
  const body: Block[] = [];
  let rows: Span[][][] | null = null;
  for (const block of copy.body) {
    const lines = labelledLines(block);
    if (lines.length === 0) {
      body.push(block);
      rows = null;
      continue;
    }
    if (!rows) {
      rows = [];
      const columns = [{ style: { bold: true, caps: true } }, { grow: true }];
      body.push({ kind: 'table', columns, rows, plain: true, padding: 4 });
    }
    for (const { label, text } of lines) rows.push([[...label, '\u00a0'], text.map(aside)]);
  }
  const heading: Block[] = [
    { kind: 'text', text: 'Radio transcript', style: { caps: true, tracking: 0.3, size: 9 } },
    { kind: 'text', text: [bold(copy.name)], style: { caps: true, size: 17 }, before: 4 },
    { kind: 'text', text: copy.byline, before: 4 },
  ];
  return {
    margin: 52,
    style: { family: 'mono', size: 10 },
    blocks: [
      { kind: 'box', border: 0.8, padding: 12, blocks: heading },
      ...pictureOf(copy, 200),
      ...spaced(body, 16),
      {
        kind: 'text',
        text: '— End of recording —',
        align: 'center',
        before: 16,
        style: { caps: true, tone: 'muted' },
      },
    ],
  };
}

export const STYLES: Record<HandoutStyle, (copy: Copy) => Styled> = {
  plain,
  briefing,
  dossier,
  letter,
  news,
  transcript,
};
