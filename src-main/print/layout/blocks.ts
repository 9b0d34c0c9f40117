import type { Board } from '#shared/board.ts';

/** The vocabulary that documents are written in. Lengths are in points: 72 to the inch. */

export type Tone = 'ink' | 'muted' | 'hairline' | 'shade' | 'alert' | 'paper';
export type Align = 'left' | 'center' | 'right';

export interface TextStyle {
  family?: 'sans' | 'display' | 'mono';
  size?: number;
  bold?: boolean;
  italic?: boolean;
  tone?: Tone;
  /** Extra space after each letter, as a share of the size. */
  tracking?: number;
  caps?: boolean;
  strike?: boolean;
}

export type Span =
  | string
  /** `small` is a step below the text around it. */
  | ({ kind?: 'text'; text: string; small?: boolean } & TextStyle)
  /** It holds no text and has one width, so it can give nothing away. */
  | { kind: 'redaction' }
  /** With a `field` name, it can be ticked in a PDF reader, which reads out its `label`. */
  | { kind: 'tick'; checked?: boolean; field?: string; label?: string }
  /** A short line to write on. */
  | { kind: 'blank'; width: number };

/** `\n` starts a new line. */
export type RichText = string | Span[];

export interface PrintImage {
  /** Pictures with one key are embedded once. */
  key: string;
  mime: 'image/jpeg' | 'image/png';
  bytes: Uint8Array;
  width: number;
  height: number;
}

/** A part of a picture, in shares of its width and height. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A numbered point, in shares of the whole picture. One outside the crop is left out. */
export interface PicturePin {
  x: number;
  y: number;
  number: number;
  /** Black on white, instead of white on black. */
  hollow: boolean;
}

export interface Column {
  /** Left out, it follows the content. */
  width?: number;
  /** Takes spare width. When no column does, they all share it. */
  grow?: boolean;
  align?: Align;
  style?: TextStyle;
}

export type Cell = RichText | { blocks: Block[] };

interface Shapes {
  text: { text: RichText; style?: TextStyle; align?: Align; keepWithNext?: boolean };
  /** Stays with what follows. Level 1 is a title, 2 is in capitals, 3 is bold. `aside` is set at the right. */
  heading: { text: RichText; level: 1 | 2 | 3; aside?: string; ruled?: boolean; bookmark?: string };
  /** Numbered from `start`, if that is given. An item's own `marker` wins. */
  list: { items: { blocks: Block[]; marker?: RichText }[]; start?: number };
  /** The header repeats on each page, and a tall row splits. Too many columns continue in a table below. */
  table: { columns: Column[]; header?: Cell[]; rows: Cell[][]; padding?: number; plain?: boolean };
  /** Side by side, each continuing on the next page. Those with no `width` share what is left. */
  row: { cells: { blocks: Block[]; width?: number }[]; gap?: number };
  /** As in a newspaper: down one column and on to the next, level at the end. */
  columns: { count: number; blocks: Block[]; gap?: number };
  /** `together` moves it to the next page rather than split it, if it fits on one. */
  box: {
    blocks: Block[];
    padding?: number;
    border?: number;
    /** A bar down the left side, as on a quotation. */
    bar?: boolean;
    shaded?: boolean;
    together?: boolean;
    /** What text inside it starts from. */
    style?: TextStyle;
  };
  rule: { weight?: number; tone?: Tone; keepWithNext?: boolean };
  /** To write on. `spare` lines are left out rather than start a new page. */
  lines: { count: number; pitch?: number; spare?: boolean };
  /** Scaled to fit. With no image it is an empty frame. */
  picture: {
    image: PrintImage | null;
    width?: number;
    height?: number;
    align?: Align;
    crop?: Crop;
    pins?: PicturePin[];
  };
  /** A fight's map with its tokens. */
  board: { board: Board };
  stamp: { text: string; align?: Align };
  /** A grid with cut marks. What does not fit on a card continues on the next card. */
  cards: { cards: Block[][]; across: number; down: number };
  /** A text box that can be filled in with a PDF reader. Names are unique in a document. */
  field: { name: string; label: string; value?: string; lines?: number };
  /** Takes no room, and comes back with a filled-in file. */
  hiddenField: { name: string; value: string };
  /** Set in smaller type if that brings it onto one page: with its `tail` if possible, or else without. */
  onePage: { blocks: Block[]; tail?: Block[] };
  /** As much of it as the page still has room for, such as lines for notes. The rest is left out. */
  remainder: { blocks: Block[] };
  /** Every bookmark, with its page number. */
  contents: object;
}

/** `before` replaces the usual space above a block. */
export type BlockOf<Kind extends keyof Shapes> = { kind: Kind; before?: number } & Shapes[Kind];
export type Block = { [Kind in keyof Shapes]: BlockOf<Kind> }[keyof Shapes];

/** Starts on a new page. One with nothing in it takes no page. */
export interface Section {
  blocks: Block[];
  footer: string;
  bookmark?: string;
  /** Has its leaves to itself when printed on both sides, with a blank back if need be. */
  ownLeaf?: boolean;
  /** Belongs with the section before, so it may go on the back of that one's leaf. */
  follows?: boolean;
  /** Is cut up, so with `ownLeaf` every page has a blank back. */
  cutUp?: boolean;
  landscape?: boolean;
  margin?: number;
  style?: TextStyle;
}

export interface PrintDocument {
  title: string;
  sections: Section[];
  /** Pages are numbered within each section, unless the document is read as one book. */
  book?: boolean;
}
