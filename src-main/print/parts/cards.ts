import type { Block, PrintImage, RichText, Section } from '../layout/blocks.ts';

/** The top of a card: its name over a line of small print, with a portrait if there is one. */
export function cardHead(name: string, about: RichText, image: PrintImage | null = null): Block[] {
  const blocks: Block[] = [
    { kind: 'text', text: name, style: { family: 'display', size: 16 } },
    { kind: 'text', text: about, before: 0, style: { size: 8, tone: 'muted' } },
  ];
  const portrait = { blocks: [{ kind: 'picture', image, height: 36, align: 'right' } as const], width: 36 };
  return [
    ...(image ? [{ kind: 'row', gap: 6, cells: [{ blocks }, portrait] } satisfies Block] : blocks),
    { kind: 'rule', weight: 1.4, before: 4 },
  ];
}

/** Lines for a pencil, in whatever room a card has left. */
const SPARE_LINES: Block = {
  kind: 'remainder',
  before: 2,
  blocks: [{ kind: 'lines', count: 24, pitch: 15 }],
};

/** A crowded card is set in smaller type before it runs on to another. */
export function card(blocks: Block[]): Block[] {
  return [{ kind: 'onePage', blocks }, SPARE_LINES];
}

export const SMALL_CARDS = { across: 3, down: 3 };
export const LARGE_CARDS = { across: 2, down: 3 };

export function cardSection(
  footer: string,
  grid: { across: number; down: number },
  cards: Block[][],
): Section {
  return { footer, cutUp: true, blocks: [{ kind: 'cards', cards, ...grid }] };
}
