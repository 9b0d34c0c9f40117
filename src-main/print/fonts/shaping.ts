import type { TextStyle } from '../layout/blocks.ts';
import { builtInFace, faceNameFor, type Face, type FaceName } from './faces.ts';

/** Lengths are in thousandths of the size. */
export interface PlacedGlyph {
  id: number;
  /** What a reader copies or searches for. */
  text: string;
  /** Its own width, and how far it moves the pen here, after kerning. */
  width: number;
  advance: number;
  x: number;
  y: number;
}

/** Text in one face. */
export interface Run {
  face: Face;
  text: string;
  glyphs: PlacedGlyph[];
  /** Bold was asked of a face that has none, so its outline is stroked. */
  thickened: boolean;
}

export interface Shaped {
  text: string;
  runs: Run[];
  /** As a multiple of the size. */
  width: number;
  glyphs: number;
  rightToLeft: boolean;
  missing: string[];
}

const FALLBACKS: FaceName[] = [
  'rareLetters',
  'shapes',
  'symbols',
  'emoji',
  'chineseJapanese',
  'korean',
  'maths',
];
const ASCII = /^[ -~]*$/;
const EMOJI = /\p{Emoji_Presentation}|[\ufe0f\u20e3]/u;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const segmenter = new Intl.Segmenter();

export function graphemesOf(text: string): string[] {
  return ASCII.test(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function covers({ font }: Face, text: string): boolean {
  return [...text.replace(INVISIBLE, '')].every((letter) =>
    font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
  );
}

function runOf(face: Face, text: string, bold: boolean): Run {
  // Only emoji are joined by invisible characters; a font without them would draw boxes.
  const drawn = text.replace(INVISIBLE, (mark) =>
    face.font.hasGlyphForCodePoint(mark.codePointAt(0) ?? 0) && mark !== '\ufe0f' ? mark : '',
  );
  // Looking for accents to place takes a third of the time.
  const plain = ASCII.test(drawn) ? { ccmp: false, mark: false, mkmk: false } : undefined;
  const { glyphs, positions } = face.font.layout(drawn, plain);
  const { unitsPerEm } = face.font;
  const scale = (length = 0): number => Math.round((length * 1000) / unitsPerEm);
  return {
    face,
    text,
    thickened: bold && !face.bold,
    glyphs: glyphs.map((glyph, index) => ({
      id: glyph.id,
      text: String.fromCodePoint(...glyph.codePoints),
      width: scale(glyph.advanceWidth),
      advance: scale(positions[index]?.xAdvance),
      x: scale(positions[index]?.xOffset),
      y: scale(positions[index]?.yOffset),
    })),
  };
}

function shapeAfresh(text: string, name: FaceName, added: Face[]): Shaped {
  const own = builtInFace(name);
  const body = own.bold ? 'sansBold' : 'sans';
  const firstWith = (names: FaceName[], part: string): Face | undefined => {
    const found = names.find((candidate) => covers(builtInFace(candidate), part));
    return found && builtInFace(found);
  };
  const missing: string[] = [];
  const parts: { face: Face; text: string }[] = [];
  // A word keeps to one face if it can: half a name in another looks like a fault.
  const single = EMOJI.test(text) ? undefined : firstWith([name, body], text);
  for (const letter of single ? [text] : graphemesOf(text)) {
    const names: FaceName[] = EMOJI.test(letter) ? ['emoji', body, ...FALLBACKS] : [name, body, ...FALLBACKS];
    // The maths font has these letters only as symbols, which do not join up into words.
    const builtIn = single ?? (RIGHT_TO_LEFT.test(letter) ? undefined : firstWith(names, letter));
    const found = builtIn ?? added.find((face) => covers(face, letter));
    if (!found) missing.push(letter);
    const face = found ?? builtInFace(body);
    const last = parts.at(-1);
    if (last?.face === face) last.text += letter;
    else parts.push({ face, text: letter });
  }
  const runs = parts.map((part) => runOf(part.face, part.text, own.bold));
  const glyphs = runs.flatMap((run) => run.glyphs);
  const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, 0) / 1000;
  const rightToLeft = RIGHT_TO_LEFT.test(text);
  return {
    text,
    runs: rightToLeft ? runs.reverse() : runs,
    width,
    glyphs: glyphs.length,
    rightToLeft,
    missing,
  };
}

type Cache = Map<FaceName, Map<string, Shaped>>;

/** Shaping is most of the cost of a PDF, and most words come again. This cache lasts from one document to the next. */
const builtInCache: Cache = new Map();
const CACHED_WORDS = 10_000;

function wordsIn(cache: Cache, name: FaceName): Map<string, Shaped> {
  let words = cache.get(name);
  if (!words) cache.set(name, (words = new Map<string, Shaped>()));
  return words;
}

function shapeBuiltIn(text: string, name: FaceName): Shaped {
  const words = wordsIn(builtInCache, name);
  if (words.size > CACHED_WORDS) words.clear();
  let shaped = words.get(text);
  if (!shaped) words.set(text, (shaped = shapeAfresh(text, name, [])));
  return shaped;
}

/** Shapes the words of one document, each once, and notes the characters that no font has. */
export class Typesetter {
  readonly missing = new Set<string>();
  readonly #added: Face[];
  readonly #cache: Cache = new Map();

  constructor(added: Face[]) {
    this.#added = added;
  }

  shape(text: string, style: TextStyle): Shaped {
    const name = faceNameFor(style);
    const words = wordsIn(this.#cache, name);
    const known = words.get(text);
    if (known) return known;
    const builtIn = shapeBuiltIn(text, name);
    // Added fonts belong to one campaign, so they stay out of the lasting cache.
    const shaped = builtIn.missing.length === 0 ? builtIn : shapeAfresh(text, name, this.#added);
    for (const letter of shaped.missing) this.missing.add(letter);
    words.set(text, shaped);
    return shaped;
  }
}
