import { LineBreaker } from 'linebreak';
import { graphemesOf, type Shaped, type Typesetter } from '../fonts/shaping.ts';
import type { RichText, Span, TextStyle } from './blocks.ts';
import type { Frame } from './strips.ts';

export const BODY_SIZE = 9;
const SMALLEST = 6.5;
const REDACTION_EMS = 8;
/** Shaping costs more than in proportion to a word's length, so one that is longer than any line is cut. */
const LONGEST_WORD = 250;

export type InlineShape = Extract<Span, { kind: 'redaction' | 'tick' | 'blank' }>;

/** Text in one style, or a shape, with no place to break inside it. */
export interface Piece {
  content: Shaped | InlineShape;
  style: TextStyle;
  size: number;
  width: number;
}

/** What lies between two places where a line may break. */
export interface Word {
  pieces: Piece[];
  width: number;
  /** Dropped at the end of a line. */
  space: Piece | null;
  endsLine: boolean;
}

/** Stands for a shape while breaks are found. */
const OBJECT = '\ufffc';

function printable(text: string, style: TextStyle): string {
  const cased = style.caps ? text.toUpperCase() : text;
  if (/^[ -~]*$/.test(cased)) return cased;
  return cased
    .toWellFormed()
    .normalize()
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replaceAll('\t', '  ')
    .replace(/[^\P{Cc}\n]|[\ufffc\xad]/gu, '');
}

function textPiece(text: string, style: TextStyle, typesetter: Typesetter): Piece {
  const content = typesetter.shape(text, style);
  const size = style.size ?? BODY_SIZE;
  return { content, style, size, width: (content.width + content.glyphs * (style.tracking ?? 0)) * size };
}

function shapePiece(content: InlineShape, style: TextStyle): Piece {
  const size = style.size ?? BODY_SIZE;
  const width =
    content.kind === 'blank' ? content.width : size * (content.kind === 'tick' ? 1 : REDACTION_EMS);
  return { content, style, size, width };
}

interface Stretch {
  text: string;
  style: TextStyle;
  shape?: InlineShape;
}

function stretchOf(span: Span, base: TextStyle): Stretch {
  if (typeof span === 'string') return { text: printable(span, base), style: base };
  if (!('text' in span)) return { text: OBJECT, style: base, shape: span };
  const style = { ...base, ...span };
  if (span.small) style.size = Math.max(SMALLEST, (style.size ?? BODY_SIZE) * 0.84);
  return { text: printable(span.text, style), style };
}

function breaksIn(text: string): number[] {
  // Most table cells are one plain word.
  if (text.length < LONGEST_WORD && /^[\w+]*$/.test(text)) return text ? [text.length] : [];
  const breaker = new LineBreaker(text);
  const positions: number[] = [];
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    for (let at = (positions.at(-1) ?? 0) + LONGEST_WORD; at < next.position - 1; at += LONGEST_WORD)
      positions.push(/[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at);
    positions.push(next.position);
  }
  return positions;
}

/** Shapes rich text, cut wherever Unicode allows a line to break. */
export function wordsOf(text: RichText, base: TextStyle, { typesetter, tally }: Frame): Word[] {
  const stretches = (typeof text === 'string' ? [text] : text).map((span) => stretchOf(span, base));
  const whole = stretches.map((stretch) => stretch.text).join('');
  tally.add('characters', whole.length);
  let index = 0;
  let stretchStart = 0;
  let at = 0;
  return breaksIn(whole).map((end) => {
    const word: Word = { pieces: [], width: 0, space: null, endsLine: whole[end - 1] === '\n' };
    let inkEnd = end;
    while (inkEnd > at && (whole[inkEnd - 1] === ' ' || whole[inkEnd - 1] === '\n')) inkEnd--;
    for (let stretch = stretches[index]; stretch && at < end; stretch = stretches[index]) {
      const { style, shape } = stretch;
      const stretchEnd = stretchStart + stretch.text.length;
      const stop = Math.min(end, stretchEnd);
      if (at < Math.min(stop, inkEnd)) {
        const ink = whole.slice(at, Math.min(stop, inkEnd));
        const piece = shape ? shapePiece(shape, style) : textPiece(ink, style, typesetter);
        word.pieces.push(piece);
        word.width += piece.width;
      }
      if (stop > inkEnd && !word.endsLine)
        word.space ??= textPiece(whole.slice(inkEnd, end), style, typesetter);
      at = stop;
      if (stop === stretchEnd) [index, stretchStart] = [index + 1, stretchEnd];
    }
    return word;
  });
}

/** A word that is wider than its line, letter by letter. A letter that is itself too wide shrinks. */
export function lettersOf(word: Word, width: number, typesetter: Typesetter): Word[] {
  const letters = word.pieces.flatMap((piece) =>
    'runs' in piece.content
      ? graphemesOf(piece.content.text).map((letter) => textPiece(letter, piece.style, typesetter))
      : [piece],
  );
  return letters.map((letter, index) => {
    const scale = Math.min(1, width / letter.width);
    const piece = { ...letter, size: letter.size * scale, width: letter.width * scale };
    const last = index === letters.length - 1;
    return {
      pieces: [piece],
      width: piece.width,
      space: last ? word.space : null,
      endsLine: last && word.endsLine,
    };
  });
}

/** The width of the longest line, were none wrapped. */
export function naturalWidth(words: Word[]): number {
  let widest = 0;
  let x = 0;
  for (const word of words) {
    widest = Math.max(widest, x + word.width);
    x = word.endsLine ? 0 : x + word.width + (word.space?.width ?? 0);
  }
  return widest;
}
