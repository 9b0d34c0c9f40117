import { deflateSync } from 'node:zlib';
import type { Subset } from 'fontkit';
import { PDFString, type PDFContext, type PDFRef } from 'pdf-lib';
import type { Face } from '../fonts/faces.ts';
import type { Run } from '../fonts/shaping.ts';

type Entries = NonNullable<Parameters<PDFContext['stream']>[1]>;

/** Compresses with Node's zlib, which is several times faster than pdf-lib's own. */
export function addStream(context: PDFContext, data: Uint8Array | string, entries: Entries = {}): PDFRef {
  return context.register(context.stream(deflateSync(data), { ...entries, Filter: 'FlateDecode' }));
}

function hex(code: number): string {
  return code.toString(16).padStart(4, '0');
}

/** A character map may list only this many entries at a time. */
const MAP_CHUNK = 100;

function unicodeMap(texts: [code: number, text: string][]): string {
  const entries = texts.map(
    ([code, text]) => `<${hex(code)}><${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
  );
  const chunks = [];
  for (let from = 0; from < entries.length; from += MAP_CHUNK) {
    const chunk = entries.slice(from, from + MAP_CHUNK);
    chunks.push(`${chunk.length} beginbfchar\n${chunk.join('\n')}\nendbfchar`);
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000><ffff> endcodespacerange
${chunks.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

interface FontProgram {
  name: string;
  bytes: Uint8Array;
  /** Both by the code that text uses. */
  widths: Map<number, number>;
  texts: Map<number, string>;
  /** Two bytes for each code, giving its glyph. Left out, codes are glyphs. */
  glyphs?: Uint8Array;
}

function addFont(
  context: PDFContext,
  { font }: Face,
  { name, bytes, widths, texts, glyphs }: FontProgram,
): PDFRef {
  const scale = 1000 / font.unitsPerEm;
  const { minX, minY, maxX, maxY } = font.bbox;
  const postScript = 'CFF ' in font;
  const descriptor = context.obj({
    Type: 'FontDescriptor',
    FontName: name,
    Flags: 4,
    FontBBox: [minX, minY, maxX, maxY].map((length) => length * scale),
    ItalicAngle: font.italicAngle,
    Ascent: font.ascent * scale,
    Descent: font.descent * scale,
    CapHeight: (font.capHeight || font.ascent) * scale,
    StemV: 0,
    ...(postScript
      ? { FontFile3: addStream(context, bytes, { Subtype: 'CIDFontType0C' }) }
      : { FontFile2: addStream(context, bytes, { Length1: bytes.length }) }),
  });
  const descendant = context.obj({
    Type: 'Font',
    ...(postScript
      ? { Subtype: 'CIDFontType0' }
      : { Subtype: 'CIDFontType2', CIDToGIDMap: glyphs ? addStream(context, glyphs) : 'Identity' }),
    BaseFont: name,
    CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
    FontDescriptor: context.register(descriptor),
    W: [...widths].flatMap(([code, width]) => [code, [width]]),
  });
  return context.register(
    context.obj({
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [context.register(descendant)],
      ToUnicode: addStream(context, unicodeMap([...texts])),
    }),
  );
}

function fontName({ font }: Face): string {
  return (font.postscriptName ?? '').replace(/[^\w-]/g, '') || 'Font';
}

/**
 * Every glyph of a face, for form fields: nobody knows yet what will be typed. Its codes are Unicode's own,
 * because letters may share a glyph, as μ and the micro sign do.
 */
export function addWholeFont(context: PDFContext, face: Face): PDFRef {
  const codes = face.font.characterSet.filter((code) => code >= 0x20 && code < 0xffff);
  const glyphs = Buffer.alloc(2 * (Math.max(...codes) + 1));
  const widths = new Map<number, number>();
  for (const code of codes) {
    const { id, advanceWidth } = face.font.glyphForCodePoint(code);
    glyphs.writeUInt16BE(id, 2 * code);
    widths.set(code, (advanceWidth * 1000) / face.font.unitsPerEm);
  }
  const texts = new Map(codes.map((code) => [code, String.fromCodePoint(code)]));
  return addFont(context, face, { name: fontName(face), bytes: face.bytes, widths, texts, glyphs });
}

/**
 * The glyphs of one face that a document uses. pdf-lib's own embedder parses a font anew for each document,
 * shapes each string again as it draws, and drops kerning.
 */
export class FontSubset {
  readonly #face: Face;
  readonly #subset: Subset;
  readonly #widths = new Map<number, number>();
  readonly #texts = new Map<number, string>();
  readonly #encoded = new Map<Run, string>();
  readonly index: number;

  constructor(face: Face, index: number) {
    this.#face = face;
    this.#subset = face.font.createSubset();
    this.index = index;
  }

  /** The inside of a `TJ` array. Only a raised accent depends on the size, so such a run is not kept. */
  encode(run: Run, size: number): string {
    const known = this.#encoded.get(run);
    if (known !== undefined) return known;
    let operands = '';
    for (const { id, text, width, advance, x, y } of run.glyphs) {
      const code = this.#subset.includeGlyph(id);
      this.#widths.set(code, width);
      if (text && id > 0) this.#texts.set(code, text);
      const back = width - advance + x;
      const shown = `${x ? -x : ''}<${hex(code)}>${back || ''} `;
      operands += y ? `]TJ ${((y * size) / 1000).toFixed(2)} Ts[${shown}]TJ 0 Ts[` : shown;
    }
    operands = operands.replaceAll('> <', '').replace(/> $/, '>');
    if (run.glyphs.every(({ y }) => y === 0)) this.#encoded.set(run, operands);
    return operands;
  }

  addTo(context: PDFContext): PDFRef {
    // Six capitals and a plus sign mark a subset.
    const tag = this.index
      .toString(10)
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(Number(digit)));
    const program = { bytes: this.#subset.encode(), widths: this.#widths, texts: this.#texts };
    return addFont(context, this.#face, { name: `${tag}+${fontName(this.#face)}`, ...program });
  }
}
