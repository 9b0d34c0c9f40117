import type { BlockOf } from './blocks.ts';
import { heightOf, sideBySide, take, type Frame, type Strip } from './strips.ts';
import type { Measure } from './table.ts';

/** The smallest is still easy to read from an office printer. */
const SMALLER_SIZES = [8.4, 7.5];
/** No size would bring anything longer onto a page. */
const HOPELESS = 1.5;

export function onePageStrips({ blocks }: BlockOf<'onePage'>, frame: Frame, measure: Measure): Strip[] {
  const usual = measure(blocks, frame);
  const pages = heightOf(usual) / frame.height;
  if (pages <= 1 || pages > HOPELESS) return usual;
  for (const size of SMALLER_SIZES) {
    const strips = measure(blocks, { ...frame, style: { ...frame.style, size } });
    if (heightOf(strips) <= frame.height) return strips;
  }
  return usual;
}

export function remainderStrip({ blocks }: BlockOf<'remainder'>, frame: Frame, measure: Measure): Strip {
  const strips = measure(blocks, frame);
  return {
    ...sideBySide([{ x: 0, strips }]),
    split: (room) => [sideBySide([{ x: 0, strips: take(strips, room, false).taken }]), null],
  };
}
