import type { BlockOf } from './blocks.ts';
import { heightOf, sideBySide, take, type Frame, type Strip } from './strips.ts';
import type { Measure } from './table.ts';

/** Each with the most pages that it could bring onto one. The smallest is still easy to read from an office printer. */
const SMALLER = [
  { size: 8.4, upTo: 1.17 },
  { size: 7.5, upTo: 1.45 },
];

export function onePageStrips(
  { blocks, tail = [] }: BlockOf<'onePage'>,
  frame: Frame,
  measure: Measure,
): Strip[] {
  const usual = measure([...blocks, ...tail], frame);
  const pages = heightOf(usual) / frame.height;
  if (pages <= 1) return usual;
  for (const { size } of SMALLER.filter(({ upTo }) => pages <= upTo)) {
    const strips = measure([...blocks, ...tail], { ...frame, style: { ...frame.style, size } });
    if (heightOf(strips) <= frame.height) return strips;
  }
  return tail.length > 0 ? measure([{ kind: 'onePage', blocks }, ...tail], frame) : usual;
}

export function remainderStrip({ blocks }: BlockOf<'remainder'>, frame: Frame, measure: Measure): Strip {
  const strips = measure(blocks, frame);
  return {
    ...sideBySide([{ x: 0, strips }]),
    split: (room) => [sideBySide([{ x: 0, strips: take(strips, room, false).taken }]), null],
  };
}
