import type { PDFDocument, PDFRef } from 'pdf-lib';
import { waitFor, type Work } from '#shared/work.ts';
import type { Face } from '../fonts/faces.ts';
import type { PrintImage, Tone } from '../layout/blocks.ts';
import type { Mark, RectMark, TextMark } from '../layout/marks.ts';
import { FontSubset } from './embedding.ts';

/** Each is told apart on a black-and-white printer. */
const COLOURS: Record<Tone, string> = {
  ink: '.07 .07 .07',
  muted: '.34 .34 .34',
  hairline: '.7 .7 .7',
  shade: '.93 .93 .93',
  alert: '.63 .16 .16',
  paper: '1 1 1',
};

function short(length: number): number {
  return Math.round(length * 100) / 100;
}

/** Turns marks into PDF drawing operators, and gathers the fonts and pictures that they name. */
export class Painter {
  readonly #pdf: PDFDocument;
  readonly #fonts = new Map<Face, FontSubset>();
  readonly #images = new Map<string, { name: string; image: PrintImage }>();
  /** The graphics state, so that each operator is written only when it changes something. */
  #state = { fill: '', font: '', spacing: 0 };
  /** One dictionary serves every page and form field. */
  readonly resources: PDFRef;

  constructor(pdf: PDFDocument) {
    this.#pdf = pdf;
    this.resources = pdf.context.nextRef();
  }

  /** `top` is the height of the surface, as PDF measures upwards. */
  paint(marks: Mark[], top: number): string {
    this.#state = { fill: '', font: '', spacing: 0 };
    return marks.map((mark) => this.#mark(mark, top)).join('');
  }

  *embedResources(): Work<void> {
    const { context } = this.#pdf;
    const fonts = [...this.#fonts.values()].map((font) => [`F${font.index}`, font.addTo(context)] as const);
    const images: Record<string, PDFRef> = {};
    for (const { name, image } of this.#images.values()) {
      // pdf-lib reads a JPEG from the start of its buffer, which a pooled Buffer shares with others.
      const bytes = new Uint8Array(image.bytes);
      const embedded = yield* waitFor(
        image.mime === 'image/png' ? this.#pdf.embedPng(bytes) : this.#pdf.embedJpg(bytes),
      );
      // Now, because saving would compress every picture in one go.
      yield* waitFor(embedded.embed());
      images[name] = embedded.ref;
    }
    context.assign(this.resources, context.obj({ Font: Object.fromEntries(fonts), XObject: images }));
  }

  #mark(mark: Mark, top: number): string {
    switch (mark.kind) {
      case 'text':
        return this.#text(mark, top);
      case 'rect':
        return this.#rect(mark, top);
      case 'picture':
        return this.#picture(mark, top) + mark.marks.map((part) => this.#mark(part, top)).join('');
      case 'turned': {
        const [sin, cos] = [Math.sin(mark.radians).toFixed(4), Math.cos(mark.radians).toFixed(4)];
        const centre = `${short(mark.x + mark.width / 2)} ${short(top - mark.y - mark.height / 2)}`;
        const outside = { ...this.#state };
        const inside = mark.marks.map((part) => this.#mark(part, 0)).join('');
        this.#state = outside;
        return `q ${cos} ${sin} ${-Number(sin)} ${cos} ${centre} cm\n${inside}Q\n`;
      }
      default:
        return '';
    }
  }

  #fill(tone: Tone): string {
    if (this.#state.fill === tone) return '';
    this.#state.fill = tone;
    return `${COLOURS[tone]} rg `;
  }

  #rect({ x, y, width, height, tone, border = 0 }: RectMark, top: number): string {
    const corner = `${short(x + border / 2)} ${short(top - y - height + border / 2)}`;
    const path = `${corner} ${short(width - border)} ${short(height - border)} re`;
    return border ? `${COLOURS[tone]} RG ${short(border)} w ${path} S\n` : `${this.#fill(tone)}${path} f\n`;
  }

  #text({ x, y, baseline, runs, size, tracking, tone }: TextMark, top: number): string {
    const spacing = Math.round(tracking * size * 1000) / 1000;
    let operators = `${this.#fill(tone)}BT ${short(x)} ${short(top - y - baseline)} Td`;
    if (spacing !== this.#state.spacing) operators += ` ${spacing} Tc`;
    this.#state.spacing = spacing;
    let operands = '';
    const show = (): void => {
      if (operands) operators += `[${operands}]TJ`;
      operands = '';
    };
    for (const run of runs) {
      let subset = this.#fonts.get(run.face);
      if (!subset) this.#fonts.set(run.face, (subset = new FontSubset(run.face, this.#fonts.size)));
      const font = `/F${subset.index} ${short(size)} Tf`;
      if (font !== this.#state.font || run.thickened) {
        show();
        operators += this.#state.font = font;
      }
      const glyphs = subset.encode(run, size);
      if (run.thickened) operators += ` ${COLOURS[tone]} RG ${short(size / 40)} w 2 Tr[${glyphs}]TJ 0 Tr`;
      else operands += glyphs;
    }
    show();
    return `${operators} ET\n`;
  }

  #picture({ x, y, width, height, image, crop }: Extract<Mark, { kind: 'picture' }>, top: number): string {
    const entry = this.#images.get(image.key) ?? { name: `I${this.#images.size}`, image };
    this.#images.set(image.key, entry);
    const part = crop ?? { x: 0, y: 0, width: 1, height: 1 };
    const [fullWidth, fullHeight] = [width / part.width, height / part.height];
    const clip = [x, top - y - height, width, height].map(short).join(' ');
    const place = [fullWidth, 0, 0, fullHeight, x - part.x * fullWidth, top - y - (1 - part.y) * fullHeight];
    return `q ${clip} re W n ${place.map(short).join(' ')} cm /${entry.name} Do Q\n`;
  }
}
