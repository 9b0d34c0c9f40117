import { sum } from '#shared/numbers.ts';
import { pausing, type Work } from '#shared/work.ts';
import type { Block, BlockOf, Cell, Column, TextStyle } from './blocks.ts';
import { lineHeight, wrap } from './paragraph.ts';
import { sideBySide, type Frame, type Strip } from './strips.ts';
import { BODY_SIZE, naturalWidth, wordsOf, type Word } from './words.ts';

export type Measure = (blocks: Block[], frame: Frame) => Strip[];

const GUTTER = 6;
const NARROWEST = 22;
const HAIRLINE = 0.5;

type Prepared = { blocks: Block[] } | { words: Word[]; style: TextStyle };

/** Narrow columns get what they ask for, and the wide ones share the rest equally. */
function widthsFor(columns: Column[], wanted: number[], available: number): number[] {
  const total = sum(wanted);
  if (total <= available) {
    const marked = columns.some((column) => column.grow);
    const grows = columns.map((column) => (marked ? column.grow : column.width === undefined));
    const share = (available - total) / grows.filter(Boolean).length;
    return wanted.map((width, index) => width + (grows[index] ? share : 0));
  }
  let left = available;
  let cap = 0;
  for (const [index, width] of wanted.toSorted((a, b) => a - b).entries()) {
    cap = left / (wanted.length - index);
    if (width > cap) break;
    left -= width;
  }
  return wanted.map((width) => Math.min(width, cap));
}

/** Cuts a table that is too wide into several, each led by the first column where there is room for two. */
function inParts(table: BlockOf<'table'>, most: number): BlockOf<'table'>[] {
  const lead = most > 1 ? 1 : 0;
  const parts = [];
  for (let from = lead; from < table.columns.length; from += most - lead) {
    const pick = <Item>(all: Item[]): Item[] => [
      ...all.slice(0, lead),
      ...all.slice(from, from + most - lead),
    ];
    const header = table.header && pick(table.header);
    parts.push({ ...table, columns: pick(table.columns), header, rows: table.rows.map(pick) });
  }
  return parts;
}

export function* tableStrips(table: BlockOf<'table'>, frame: Frame, measure: Measure): Work<Strip[]> {
  const size = frame.style.size ?? BODY_SIZE;
  // Small type is there to save room, so its rows are closer too.
  const { columns, padding = size < BODY_SIZE ? 0.9 : 1.7 } = table;
  const most = Math.max(1, Math.floor((frame.width + GUTTER) / (NARROWEST + GUTTER)));
  if (columns.length > most) return measure(inParts(table, most), frame);

  frame.tally.expectLines(columns.length * table.rows.length);
  const styles = columns.map((column) => ({ ...frame.style, ...column.style }));
  const headerStyle: TextStyle = {
    ...frame.style,
    size: size * 0.86,
    tone: 'muted',
  };
  const prepare = (cells: Cell[], override?: TextStyle): Prepared[] =>
    styles.map((own, index) => {
      const cell = cells[index] ?? '';
      const style = override ?? own;
      if (typeof cell !== 'string' && 'blocks' in cell) return cell;
      return { words: wordsOf(cell, style, frame), style };
    });
  const head = table.header ? [prepare(table.header, headerStyle)] : [];
  const rows = [...head, ...(yield* pausing(table.rows, (cells) => prepare(cells)))];
  const wants = (cell?: Prepared): number =>
    cell && 'words' in cell ? naturalWidth(cell.words) : frame.width;
  const wanted = columns.map(
    (column, index) => column.width ?? rows.reduce((widest, row) => Math.max(widest, wants(row[index])), 8),
  );
  const widths = widthsFor(columns, wanted, frame.width - GUTTER * (columns.length - 1));
  const frames = widths.map((width) => ({ ...frame, width, height: frame.height * 0.7 }));

  const surround: Parameters<typeof sideBySide>[1] = {
    padding,
    wholeUpTo: frame.height / 5,
    decorate(x, y, height, marks) {
      if (table.plain) return;
      const width = frame.width;
      marks.push({ kind: 'rect', tone: 'hairline', x, y: y + height - HAIRLINE, width, height: HAIRLINE });
    },
  };
  const emptyLine: Strip = { height: lineHeight(frame.style), gap: 0, draw() {} };
  const strips = yield* pausing(rows, (row) => {
    let right = 0;
    const lanes = row.map((cell, index) => {
      const inner = frames[index] ?? frame;
      const x = right;
      right += inner.width + GUTTER;
      const lines =
        'blocks' in cell
          ? measure(cell.blocks, inner)
          : wrap(cell.words, inner, cell.style, columns[index]?.align);
      return { x, strips: lines.length > 0 ? lines : [emptyLine] };
    });
    return sideBySide(lanes, surround);
  });

  const header = table.header && strips[0];
  if (header && strips.length > 1) {
    header.keepWithNext = true;
    // A header that took much of every page would leave no room for the rows.
    if (header.height < frame.height / 4) for (const strip of strips.slice(1)) strip.header = header;
  }
  return strips;
}
