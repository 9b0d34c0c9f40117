import type { Typesetter } from '../fonts/shaping.ts';
import type { TextStyle } from './blocks.ts';
import type { Bookmark, Mark } from './marks.ts';
import type { Tally } from './tally.ts';

/** The space that a block is measured in. */
export interface Frame {
  width: number;
  /** The most that an empty page could give it. */
  height: number;
  style: TextStyle;
  typesetter: Typesetter;
  tally: Tally;
  bookmarks: () => Bookmark[];
}

export type Draw = (x: number, y: number, marks: Mark[]) => void;

/** A measured slice of a page, such as a line of text or a table row. Pagination only stacks these. */
export interface Strip {
  height: number;
  /** The space above it, dropped at the top of a page. */
  gap: number;
  draw: Draw;
  keepWithNext?: boolean;
  /** Goes above it when it starts a page. */
  header?: Strip;
  /** Dropped when there is no room for it. */
  spare?: boolean;
  /** The strips that it stands for, if it is the end of a long stack. */
  folded?: Strip[];

  /** What fits in `room`, and what is left. `must` says that the next page would be no better. */
  split?: (room: number, must: boolean) => [Strip, Strip | null] | null;
}

/** Absorbs rounding in sums of lengths. */
export const SLACK = 0.01;
const UNFOLDED = 200;

export function heightOf(strips: Strip[]): number {
  return strips.reduce((sum, strip, index) => sum + strip.height + (index ? strip.gap : 0), 0);
}

export function drawStrips(strips: Strip[], x: number, top: number, marks: Mark[]): void {
  let y = top - (strips[0]?.gap ?? 0);
  for (const strip of strips) {
    strip.draw(x, y + strip.gap, marks);
    y += strip.gap + strip.height;
  }
}

/** A stack with all but its first strips folded into one, so that cutting a page off does not copy the whole. */
export function foldedUp(strips: Strip[]): Strip[] {
  if (strips.length <= 2 * UNFOLDED) return strips;
  let stack: Strip[] = [];
  for (let from = strips.length - (strips.length % UNFOLDED); from >= 0; from -= UNFOLDED) {
    const folded = stack;
    stack = strips.slice(from, from + UNFOLDED);
    if (!folded[0]) continue;
    stack.push({
      height: heightOf(folded),
      gap: folded[0].gap,
      header: folded[0].header,
      keepWithNext: folded.at(-1)?.keepWithNext,
      draw: (x, y, marks) => drawStrips(folded, x, y, marks),
      folded,
    });
  }
  return stack;
}

export interface Taken {
  taken: Strip[];
  rest: Strip[];
}

function cutAt(strips: Strip[], index: number): Taken {
  const rest = strips.slice(index);
  const header = rest[0]?.header;
  // A header that was all that fitted is not tried again, or it would fill page after page.
  if (header && index > 0 && strips[index - 1] !== header) rest.unshift(header);
  return { taken: strips.slice(0, index), rest };
}

/** Takes what fits in `room`. With `must`, it gives up keeping things together rather than take nothing. */
export function take(strips: Strip[], room: number, must: boolean): Taken {
  let used = 0;
  let lastCut = 0;
  for (const [index, strip] of strips.entries()) {
    const top = used + (index ? strip.gap : 0);
    if (top + strip.height <= room + SLACK) {
      used = top + strip.height;
      if (!strip.keepWithNext) lastCut = index + 1;
      continue;
    }
    if (strip.folded) return take(strips.toSpliced(index, 1, ...strip.folded), room, must);
    if (strip.spare && lastCut === index) return take(strips.toSpliced(index, 1), room, must);
    const stuck = must && lastCut === 0;
    const parts = strip.split?.(room - top, stuck);
    if (!parts) return cutAt(strips, stuck ? index : lastCut);
    const [head, tail] = parts;
    const pieces = [{ ...head, gap: strip.gap }];
    if (tail) pieces.push({ ...tail, header: strip.header, keepWithNext: strip.keepWithNext });
    return cutAt(strips.toSpliced(index, 1, ...pieces), index + 1);
  }
  return { taken: strips, rest: [] };
}

/** Cuts strips into pages, or cards, of one height. None comes out empty. */
export function paginate(strips: Strip[], room: number): Strip[][] {
  const pages: Strip[][] = [];
  for (let left = foldedUp(strips); left.length > 0;) {
    const { taken, rest } = take(left, room, true);
    if (taken.length === 0 && rest.length >= left.length) {
      throw new Error(`A strip ${left[0]?.height} high cannot be split to fit ${room}.`);
    }
    if (taken.length > 0) pages.push(taken);
    left = rest;
  }
  return pages;
}

export interface Lane {
  x: number;
  strips: Strip[];
}

interface Surround {
  /** Above and below the lanes. */
  padding?: number;
  /** Up to this height, it moves to the next page rather than split. */
  wholeUpTo?: number;
  /** Draws behind each piece. */
  decorate?: (x: number, y: number, height: number, marks: Mark[]) => void;
}

/** Lanes side by side as one strip, which splits by splitting each. Boxes, rows and list items are all this. */
export function sideBySide(given: Lane[], surround: Surround = {}): Strip {
  const lanes = given.map(({ x, strips }) => ({ x, strips: foldedUp(strips) }));
  const { padding = 0, wholeUpTo = 0, decorate } = surround;
  const height = lanes.reduce((most, lane) => Math.max(most, heightOf(lane.strips)), 0) + 2 * padding;
  return {
    height,
    gap: 0,
    keepWithNext: lanes.at(-1)?.strips.at(-1)?.keepWithNext,
    draw(x, y, marks) {
      decorate?.(x, y, height, marks);
      for (const lane of lanes) drawStrips(lane.strips, x + lane.x, y + padding, marks);
    },
    split(room, must) {
      if (height <= wholeUpTo && !must) return null;
      const parts = lanes.map(({ x, strips }) => ({ x, ...take(strips, room - 2 * padding, must) }));
      const stranded = parts.some(({ taken, rest }) => taken.length === 0 && rest.length > 0);
      if (parts.every(({ taken }) => taken.length === 0) || (stranded && !must)) return null;
      const piece = (which: keyof Taken): Strip =>
        sideBySide(
          parts.map((part) => ({ x: part.x, strips: part[which] })),
          surround,
        );
      return [piece('taken'), parts.some(({ rest }) => rest.length > 0) ? piece('rest') : null];
    },
  };
}
