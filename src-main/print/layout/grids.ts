import { pausing, type Work } from '#shared/work.ts';
import type { BlockOf } from './blocks.ts';
import type { Mark } from './marks.ts';
import {
  drawStrips,
  foldedUp,
  heightOf,
  paginate,
  sideBySide,
  take,
  type Frame,
  type Lane,
  type Strip,
} from './strips.ts';
import type { Measure } from './table.ts';

/** In pages. Columns a little over one are still levelled, so that their height says whether smaller type would fit. */
const TALLEST_LEVELLED = 1.5;
const COLUMN_GAP = 16;
/** Anything that would be narrower goes one above another instead. */
const NARROWEST = 24;

export function rowStrips(
  { cells, gap = COLUMN_GAP }: BlockOf<'row'>,
  frame: Frame,
  measure: Measure,
): Strip[] {
  const flexible = cells.filter((cell) => cell.width === undefined).length;
  const spare = cells.reduce(
    (left, cell) => left - (cell.width ?? 0),
    frame.width - gap * (cells.length - 1),
  );
  if (spare < flexible * NARROWEST) {
    return measure(
      cells.flatMap((cell) => cell.blocks),
      frame,
    );
  }
  let right = 0;
  const lanes = cells.map(({ blocks, width = spare / flexible }) => {
    const x = right;
    right += width + gap;
    return { x, strips: measure(blocks, { ...frame, width }) };
  });
  return lanes.some((lane) => lane.strips.length > 0)
    ? [sideBySide(lanes, { wholeUpTo: frame.height / 4 })]
    : [];
}

export function columnStrips(block: BlockOf<'columns'>, frame: Frame, measure: Measure): Strip[] {
  const { count, gap = COLUMN_GAP } = block;
  const width = (frame.width - gap * (count - 1)) / count;
  if (width < NARROWEST) return measure(block.blocks, frame);

  function fill(strips: Strip[], room: number, must: boolean): { lanes: Lane[]; rest: Strip[] } {
    let rest = strips;
    const lanes = Array.from({ length: count }, (_, index) => {
      const part = take(rest, room, must);
      rest = part.rest;
      return { x: index * (width + gap), strips: part.taken };
    });
    return { lanes, rest };
  }

  function levelled(strips: Strip[]): Strip {
    const total = heightOf(strips);
    let whole = sideBySide([{ x: 0, strips }]);
    for (let room = total / count; room < Math.min(total, frame.height * TALLEST_LEVELLED); room += 4) {
      const { lanes, rest } = fill(strips, room, false);
      if (rest.length > 0) continue;
      whole = sideBySide(lanes);
      break;
    }
    return {
      ...whole,
      keepWithNext: strips.at(-1)?.keepWithNext,
      split(room, must) {
        const { lanes, rest } = fill(strips, room, must);
        if (lanes.every((lane) => lane.strips.length === 0)) return null;
        return [sideBySide(lanes), rest.length > 0 ? levelled(rest) : null];
      },
    };
  }

  const strips = measure(block.blocks, { ...frame, width });
  return strips.length > 0 ? [levelled(foldedUp(strips))] : [];
}

const CUT_MARK = 7;
const CARD_PADDING = 10;
const CUT_WEIGHT = 0.4;

/** Lines that reach past the card's corners, to lay a ruler on. */
function cutMarks(x: number, y: number, width: number, height: number, marks: Mark[]): void {
  const line = { kind: 'rect', tone: 'hairline' } as const;
  for (const left of [x, x + width - CUT_WEIGHT]) {
    marks.push({ ...line, x: left, y: y - CUT_MARK, width: CUT_WEIGHT, height: height + 2 * CUT_MARK });
  }
  for (const top of [y, y + height - CUT_WEIGHT]) {
    marks.push({ ...line, x: x - CUT_MARK, y: top, width: width + 2 * CUT_MARK, height: CUT_WEIGHT });
  }
}

export function* cardStrips(
  { cards, across, down }: BlockOf<'cards'>,
  frame: Frame,
  measure: Measure,
): Work<Strip[]> {
  const width = (frame.width - 2 * CUT_MARK) / across;
  const height = (frame.height - 2 * CUT_MARK) / down;
  const inner = { ...frame, width: width - 2 * CARD_PADDING, height: height - 2 * CARD_PADDING };
  const faces = (yield* pausing(cards, (blocks) => paginate(measure(blocks, inner), inner.height))).flat();
  return Array.from({ length: Math.ceil(faces.length / across) }, (_, row) => ({
    height: height + 2 * CUT_MARK,
    // Rows touch, so that one cut serves two cards.
    gap: -2 * CUT_MARK,
    draw(left, top, marks) {
      for (const [index, face] of faces.slice(row * across, (row + 1) * across).entries()) {
        const x = left + CUT_MARK + index * width;
        cutMarks(x, top + CUT_MARK, width, height, marks);
        drawStrips(face, x + CARD_PADDING, top + CUT_MARK + CARD_PADDING, marks);
      }
    },
  }));
}
