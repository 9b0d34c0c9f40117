import type { Align, RichText, TextStyle } from './blocks.ts';
import type { Mark, TextMark } from './marks.ts';
import { SLACK, type Frame, type Strip } from './strips.ts';
import { BODY_SIZE, lettersOf, wordsOf, type InlineShape, type Piece, type Word } from './words.ts';

const CAP_HEIGHT = 0.68;

export function indentFor(align: Align | undefined, spare: number): number {
  return align === 'right' ? spare : align === 'center' ? spare / 2 : 0;
}

export function lineHeight({ family, size = BODY_SIZE }: TextStyle): number {
  return size * (family === 'display' ? 1.2 : size > 10 ? 1.42 : 1.3);
}

function drawShape(
  shape: InlineShape,
  { size, width }: Piece,
  x: number,
  baseline: number,
  marks: Mark[],
): void {
  const top = baseline - size * 0.76;
  if (shape.kind === 'redaction') {
    marks.push({ kind: 'rect', tone: 'ink', x, y: top, width, height: size * 0.92 });
  } else if (shape.kind === 'blank') {
    marks.push({ kind: 'rect', tone: 'muted', x, y: baseline + size * 0.1, width, height: 0.4 });
  } else {
    const side = size * 0.88;
    const bounds = { x, y: top, width: side, height: side };
    const { checked = false, field, label = '' } = shape;
    marks.push({ kind: 'rect', tone: 'ink', border: 0.7, ...bounds });
    if (field) {
      marks.push({
        kind: 'field',
        name: field,
        label,
        value: checked,
        multiline: false,
        marks: [],
        ...bounds,
      });
    } else if (checked) {
      const inset = side / 4;
      marks.push({
        kind: 'rect',
        tone: 'ink',
        x: x + inset,
        y: top + inset,
        width: side / 2,
        height: side / 2,
      });
    }
  }
}

/** Arabic or Hebrew words that follow one another run leftwards. The line as a whole still runs rightwards. */
function inVisualOrder(pieces: Piece[]): Piece[] {
  const leftwards = ({ content }: Piece): boolean => 'runs' in content && content.rightToLeft;
  if (!pieces.some(leftwards)) return pieces;
  const kinds = pieces.map((piece) =>
    leftwards(piece) ? 'R' : 'runs' in piece.content && !piece.content.text.trim() ? ' ' : 'L',
  );
  const ordered = [...pieces];
  for (const { index, 0: phrase } of kinds.join('').matchAll(/R(?: *R)*/g)) {
    ordered.splice(index, phrase.length, ...pieces.slice(index, index + phrase.length).reverse());
  }
  return ordered;
}

function lineStrip(pieces: Piece[], indent: number, base: TextStyle): Strip {
  let tallest = base;
  for (const { style } of pieces) if (lineHeight(style) > lineHeight(tallest)) tallest = style;
  const height = lineHeight(tallest);
  const baseline = (height + (tallest.size ?? BODY_SIZE) * CAP_HEIGHT) / 2;
  return {
    height,
    gap: 0,
    draw(left, y, marks) {
      let x = left + indent;
      let open: TextMark | null = null;
      let openStyle = base;
      for (const piece of inVisualOrder(pieces)) {
        const { content, style, size, width } = piece;
        const { tone = 'ink', tracking = 0 } = style;
        if (!('runs' in content)) {
          drawShape(content, piece, x, y + baseline, marks);
          open = null;
        } else if (open && openStyle === style && open.size === size) {
          open.runs.push(...content.runs);
          open.width += width;
        } else {
          open = {
            kind: 'text',
            x,
            y,
            width,
            height,
            baseline,
            runs: [...content.runs],
            size,
            tracking,
            tone,
          };
          openStyle = style;
          marks.push(open);
        }
        if (style.strike)
          marks.push({ kind: 'rect', tone, x, y: y + baseline - size * 0.3, width, height: 0.5 });
        x += width;
      }
    },
  };
}

/** Fills lines one after another. A page never breaks after a paragraph's first line or before its last. */
export function wrap(words: Word[], frame: Frame, style: TextStyle, align?: Align): Strip[] {
  const lines: Strip[] = [];
  let pieces: Piece[] = [];
  let used = 0;
  let space: Piece | null = null;
  function endLine(): void {
    frame.tally.add('lines', 1);
    lines.push(lineStrip(pieces, indentFor(align, frame.width - used), style));
    pieces = [];
    used = 0;
    space = null;
  }
  function add(word: Word): void {
    if (used + (space?.width ?? 0) + word.width > frame.width + SLACK) {
      if (pieces.length > 0) endLine();
      space = null;
    }
    if (space) pieces.push(space);
    pieces.push(...word.pieces);
    used += (space?.width ?? 0) + word.width;
    space = word.space;
    if (word.endsLine) endLine();
  }
  for (const word of words) {
    if (word.width <= frame.width + SLACK) add(word);
    else lettersOf(word, frame.width, frame.typesetter).forEach(add);
  }
  if (pieces.length > 0) endLine();
  for (const line of lines.length > 1 ? [lines[0], lines.at(-2)] : []) if (line) line.keepWithNext = true;
  return lines;
}

export function paragraph(text: RichText, frame: Frame, own?: TextStyle, align?: Align): Strip[] {
  const style = own ? { ...frame.style, ...own } : frame.style;
  return wrap(wordsOf(text, style, frame), frame, style, align);
}
