import { finish, resultOf, type Work } from '#shared/work.ts';
import type { Block, BlockOf, TextStyle } from './blocks.ts';
import { boardStrip } from './board.ts';
import {
  fieldStrip,
  hiddenFieldStrip,
  pictureStrip,
  ruleStrip,
  stampStrips,
  writingLines,
} from './figures.ts';
import { onePageStrips, remainderStrip } from './fitting.ts';
import { cardStrips, columnStrips, rowStrips } from './grids.ts';
import { paragraph } from './paragraph.ts';
import { sideBySide, type Frame, type Strip } from './strips.ts';
import { tableStrips } from './table.ts';
import { BODY_SIZE, naturalWidth, wordsOf } from './words.ts';

/** Deep nesting stops indenting here, so that there is always room for the text. */
const NARROWEST = 60;

const HEADINGS: Record<BlockOf<'heading'>['level'], TextStyle & { scale: number }> = {
  1: { family: 'display', scale: 3.1 },
  2: { family: 'display', scale: 1.2, caps: true, tracking: 0.06 },
  3: { bold: true, scale: 1.05 },
};

function sizeIn(frame: Frame): number {
  return frame.style.size ?? BODY_SIZE;
}

/** Adds a mark that has no ink to the top of a strip. */
function bookmarked(strip: Strip, title: string, level: number): Strip {
  return {
    ...strip,
    draw(x, y, marks) {
      marks.push({ kind: 'bookmark', title, level, x, y, width: 0, height: 0 });
      strip.draw(x, y, marks);
    },
  };
}

function headingStrips(block: BlockOf<'heading'>, frame: Frame): Strip[] {
  const style = { ...HEADINGS[block.level], size: sizeIn(frame) * HEADINGS[block.level].scale };
  const aside = block.aside ?? '';
  const asideWidth = Math.min(naturalWidth(wordsOf(aside, style, frame)), frame.width / 2);
  const left = { ...frame, width: aside ? frame.width - asideWidth - 4 : frame.width };
  const lines = paragraph(block.text, left, style);
  if (lines[0] && block.bookmark) lines[0] = bookmarked(lines[0], block.bookmark, block.level);
  const right = {
    x: frame.width - asideWidth,
    strips: paragraph(aside, { ...frame, width: asideWidth }, style),
  };
  const strips = aside ? [sideBySide([{ x: 0, strips: lines }, right])] : lines;
  if (block.ruled) strips.push({ ...ruleStrip({}, frame), gap: 0.5 });
  for (const strip of strips) strip.keepWithNext = true;
  return strips;
}

function listStrips({ items, start }: BlockOf<'list'>, frame: Frame): Strip[] {
  frame.tally.expectLines(items.length);
  const markers = items.map(
    (item, index) => item.marker ?? (start === undefined ? '•' : `${start + index}.`),
  );
  const widest = markers.reduce<number>(
    (most, marker) => Math.max(most, naturalWidth(wordsOf(marker, frame.style, frame))),
    0,
  );
  const indent = widest + sizeIn(frame) * 0.55;
  if (frame.width - indent < NARROWEST) {
    return items.flatMap((item, index) => [
      ...paragraph(markers[index] ?? '', frame),
      ...measure(item.blocks, frame),
    ]);
  }
  return items.map((item, index) => ({
    ...sideBySide([
      { x: 0, strips: paragraph(markers[index] ?? '', frame) },
      { x: indent, strips: measure(item.blocks, { ...frame, width: frame.width - indent }) },
    ]),
    gap: 2,
  }));
}

function boxStrips(box: BlockOf<'box'>, frame: Frame): Strip[] {
  const { width } = frame;
  const style = { ...frame.style, ...box.style };
  const asked = box.padding ?? (box.border || box.shaded || box.bar ? 7 : 0);
  const cramped = width - 2 * asked < NARROWEST / 3 || frame.height - 2 * asked < NARROWEST;
  if (cramped) return measure(box.blocks, { ...frame, style });
  const padding = box.bar ? 1 : asked;
  const strips = measure(box.blocks, {
    ...frame,
    style,
    width: width - 2 * asked,
    height: frame.height - 2 * padding,
  });
  if (strips.length === 0) return [];
  const strip = sideBySide([{ x: asked, strips }], {
    padding,
    wholeUpTo: box.together ? frame.height : 0,
    decorate(x, y, height, marks) {
      if (box.shaded) marks.push({ kind: 'rect', tone: 'shade', x, y, width, height });
      if (box.border) marks.push({ kind: 'rect', tone: 'ink', border: box.border, x, y, width, height });
      if (box.bar) marks.push({ kind: 'rect', tone: 'hairline', x, y, width: 2, height });
    },
  });
  return [strip];
}

function* contentsStrips(frame: Frame): Work<Strip[]> {
  const entries = frame.bookmarks();
  const top = entries.reduce((least, { level }) => Math.min(least, level), Infinity);
  const rows = entries.map(({ title, level, page }) => [
    [{ text: '\u2003'.repeat(level - top) + title, bold: level === top }],
    String(page + 1),
  ]);
  const strips = yield* tableStrips(
    { kind: 'table', columns: [{}, { width: 30, align: 'right' }], rows },
    frame,
    measure,
  );
  return strips.map((strip, index) => ({
    ...strip,
    draw(x, y, marks) {
      marks.push({
        kind: 'link',
        page: entries[index]?.page ?? 0,
        x,
        y,
        width: frame.width,
        height: strip.height,
      });
      strip.draw(x, y, marks);
    },
  }));
}

function stripsOf(block: Block, frame: Frame): Strip[] | Work<Strip[]> {
  switch (block.kind) {
    case 'text': {
      const lines = paragraph(block.text, frame, block.style, block.align);
      return block.keepWithNext ? lines.map((line) => ({ ...line, keepWithNext: true })) : lines;
    }
    case 'heading':
      return headingStrips(block, frame);
    case 'list':
      return listStrips(block, frame);
    case 'table':
      return tableStrips(block, frame, measure);
    case 'row':
      return rowStrips(block, frame, measure);
    case 'columns':
      return columnStrips(block, frame, measure);
    case 'box':
      return boxStrips(block, frame);
    case 'rule':
      return [{ ...ruleStrip(block, frame), keepWithNext: block.keepWithNext }];
    case 'lines':
      return writingLines(block, frame);
    case 'picture':
      return [pictureStrip(block, frame)];
    case 'board':
      return [boardStrip(block, frame)];
    case 'stamp':
      return stampStrips(block, frame);
    case 'cards':
      return cardStrips(block, frame, measure);
    case 'field':
      return [fieldStrip(block, frame)];
    case 'onePage':
      return onePageStrips(block, frame, measure);
    case 'remainder':
      return [remainderStrip(block, frame, measure)];
    case 'hiddenField':
      return [hiddenFieldStrip(block)];
    case 'contents':
      return contentsStrips(frame);
  }
}

/** The usual space between two blocks, in ems. */
function spaceBetween(above: Block | undefined, block: Block): number {
  if (above?.kind === 'heading') {
    if (above.ruled) return block.kind === 'table' || block.kind === 'lines' ? 0.1 : 0.4;
    return block.kind === 'heading' ? 0.6 : 0.25;
  }
  if (block.kind === 'lines' && above?.kind === 'table') return 0;
  return ['heading', 'row', 'remainder'].includes(block.kind) ? 1.3 : 0.65;
}

/** Measures blocks at one width, as a stack of strips that knows nothing of pages. */
export function* measuring(blocks: Block[], frame: Frame): Work<Strip[]> {
  const stack: Strip[] = [];
  let above: Block | undefined;
  for (const block of blocks) {
    yield;
    const strips = yield* resultOf(() => stripsOf(block, frame));
    if (!strips[0]) continue;
    strips[0].gap = block.before ?? spaceBetween(above, block) * sizeIn(frame);
    // A stamp never has a page to itself.
    const last = stack.at(-1);
    if (last && block.kind === 'stamp') last.keepWithNext = true;
    for (const strip of strips) stack.push(strip);
    above = block;
  }
  return stack;
}

function measure(blocks: Block[], frame: Frame): Strip[] {
  return finish(measuring(blocks, frame));
}
