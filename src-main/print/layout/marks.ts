import type { Run } from '../fonts/shaping.ts';
import type { Crop, PrintImage, Tone } from './blocks.ts';

/** From the top left of the page. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextMark extends Bounds {
  kind: 'text';
  /** Below `y`. */
  baseline: number;
  runs: Run[];
  size: number;
  tracking: number;
  tone: Tone;
}

/** Its border lies inside its bounds. */
export interface RectMark extends Bounds {
  kind: 'rect';
  tone: Tone;
  border?: number;
}

export interface FieldMark extends Bounds {
  kind: 'field';
  name: string;
  label: string;
  /** A boolean makes it a tick box. */
  value: string | boolean;
  multiline: boolean;
  /** How the value looks, from the field's own corner. */
  marks: Mark[];
}

/** One thing on a page. Layout ends with a list of these, which the painter draws without deciding anything. */
export type Mark =
  | TextMark
  | RectMark
  | FieldMark
  /** Its marks lie on top of it. */
  | (Bounds & { kind: 'picture'; image: PrintImage; crop?: Crop; marks: Mark[] })
  /** Its marks are placed around its centre, then turned anticlockwise. */
  | (Bounds & { kind: 'turned'; radians: number; marks: Mark[] })
  | (Bounds & { kind: 'bookmark'; title: string; level: number })
  | (Bounds & { kind: 'link'; page: number });

export interface Page {
  width: number;
  height: number;
  margin: number;
  /** The index of its section. */
  section: number;
  /** Empty only on the back of a leaf that is left blank on purpose. */
  marks: Mark[];
  footer: Mark[];
}

export interface Bookmark {
  title: string;
  /** 0 for a section, or else its heading's level. */
  level: number;
  /** The index of its page. */
  page: number;
  y: number;
}

export function bookmarksOf(pages: Page[]): Bookmark[] {
  return pages.flatMap(({ marks }, page) =>
    marks
      .filter((mark) => mark.kind === 'bookmark')
      .map(({ title, level, y }) => ({ title, level, page, y })),
  );
}
