import type { PlayerView } from '#main/campaign/audience/view-for.ts';
import type { Block, Cell, Span } from '../layout/blocks.ts';
import { figureBox, gridOf, muted, ruledHeading, small } from '../parts/page-parts.ts';

export type RatingGroups = PlayerView<'sheet'>['groups'];
type Rating = RatingGroups[number]['lines'][number];

const MOST_BOXES = 6;

function price({ cost }: Rating, unit: string): string {
  return cost === null ? '' : `${cost} ${unit}`;
}

function skillRow(rating: Rating, unit: string): Cell[] {
  const { name, text, rolls, trained, specialisation } = rating;
  const span = (words: string): Span => (trained ? { text: words, bold: true } : muted(words));
  return [
    [span(specialisation ? `\u2002${name}` : name)],
    rolls ? [span(text), small(` (${rolls})`)] : [span(text)],
    [small(price(rating, unit))],
  ];
}

/** Attributes over their skills, three across; plain stats as a row of boxes. `unit` follows each price. */
export function ratingBlocks(groups: RatingGroups, unit: string): Block[] {
  const plain = groups.filter(({ head }) => !head).flatMap(({ lines }) => lines);
  const noted = plain.some(({ rolls, cost }) => rolls || cost !== null);
  const boxes = plain.map((rating) => {
    const notes = [
      rating.rolls && `counts as ${rating.rolls}`,
      rating.cost !== null && `next ${price(rating, unit)}`,
    ];
    const under = notes.filter(Boolean).join(', ');
    return [figureBox(rating.text || '\u00a0', [rating.name, small(noted ? `\n${under}\u00a0` : '')])];
  });
  const attributes = groups.flatMap(({ name, head, lines }): Block[][] => {
    if (!head) return [];
    const rows = lines.map((rating) => skillRow(rating, unit));
    const valueWidth = lines.some(({ rolls }) => rolls) ? undefined : 28;
    return [
      [
        ruledHeading(name, head.rolls ? `${head.text} (${head.rolls})` : head.text),
        { kind: 'table', columns: [{ grow: true }, { width: valueWidth }, { align: 'right' }], rows },
        { kind: 'lines', count: 1, pitch: 13 },
      ],
    ];
  });
  const across = Math.ceil(boxes.length / Math.ceil(boxes.length / MOST_BOXES));
  return [...(boxes.length > 0 ? gridOf(boxes, across, 8) : []), ...gridOf(attributes, 3)];
}
