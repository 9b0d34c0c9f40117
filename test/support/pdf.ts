import { inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { PDFDocument, PDFRawStream } from 'pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, onTestFinished } from 'vitest';

const SCALE = 2;

/** Opens a PDF with pdf.js, which shares no code with what wrote it. It is closed when the test ends. */
export function openPdf(bytes) {
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  onTestFinished(() => loading.destroy());
  return loading.promise;
}

async function pagesOf(bytes) {
  const pdf = await openPdf(bytes);
  return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
}

function joined(items) {
  return items
    .map((item) => item.str + (item.hasEOL ? ' ' : ''))
    .join('')
    .replace(/\s+/g, ' ');
}

/** The text of each page, with single spaces. */
export async function pdfText(bytes) {
  return Promise.all((await pagesOf(bytes)).map(async (page) => joined((await page.getTextContent()).items)));
}

/** Draws a page, and gives a count of the dark pixels in any rectangle `[left, bottom, right, top]` of it. */
export async function rasterise(page) {
  const viewport = page.getViewport({ scale: SCALE });
  const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas, viewport }).promise;
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return ([left, bottom, right, top]) => {
    let dark = 0;
    for (let y = Math.floor(viewport.height - top * SCALE); y < viewport.height - bottom * SCALE; y++) {
      for (let x = Math.floor(left * SCALE); x < right * SCALE; x++)
        if (data[(y * width + x) * 4 + 1] < 170) dark++;
    }
    return dark;
  };
}

/**
 * Rasterises the first `pageLimit` pages and expects ink all along each piece of text: a font that has lost
 * its glyphs still extracts perfectly. Returns the text of every page.
 */
export async function expectInk(bytes, pageLimit = 3) {
  const pages = await pagesOf(bytes);
  const contents = await Promise.all(pages.map((page) => page.getTextContent()));
  for (const [index, page] of pages.slice(0, pageLimit).entries()) {
    const inkIn = await rasterise(page);
    const upright = contents[index].items.filter(
      (item) => /[\p{L}\p{N}\p{So}]/u.test(item.str) && item.transform[1] === 0,
    );
    const faint = upright.filter(({ str, width, transform: [size, , , , x, y] }) => {
      const steps = Math.max(1, Math.floor(width / (size * (str.includes(' ') ? 2 : 0.99))));
      const edges = Array.from({ length: steps }, (_, step) => x + (step * width) / steps);
      return edges.some((left) => inkIn([left, y - size * 0.05, left + width / steps, y + size * 0.7]) === 0);
    });
    expect(
      faint.map((item) => item.str),
      `text with no ink on page ${index + 1}`,
    ).toEqual([]);
  }
  const texts = contents.map(({ items }) => joined(items));
  expect(texts.join('')).toMatch(/\S/);
  return texts;
}

/** All that could be dug out of a file: its page text, and every object and stream, decompressed and decoded. */
export async function everythingIn(bytes) {
  const { context } = await PDFDocument.load(bytes, { updateMetadata: false });
  const objects = context.enumerateIndirectObjects().map(([, object]) => {
    if (!(object instanceof PDFRawStream)) return String(object);
    const packed = String(object.dict).includes('/FlateDecode');
    // Read as UTF-8, a picture's bytes would spell some rare letter by chance.
    const encoding = String(object.dict).includes('/Subtype /Image') ? 'latin1' : 'utf8';
    return (
      object.dict + Buffer.from(packed ? inflateSync(object.contents) : object.contents).toString(encoding)
    );
  });
  const strings = [...objects.join('').matchAll(/<FEFF((?:[\dA-F]{4})+)>/gi)].map(([, hex]) =>
    Buffer.from(hex, 'hex').swap16().toString('utf16le'),
  );
  return [...(await pdfText(bytes)), ...objects, ...strings].join('\n');
}

/** Fills in a form as a player's reader would, and saves it. Keys are field names, or the labels beside tick boxes. */
export async function fillIn(bytes, answers) {
  const pdf = await openPdf(bytes);
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  const widgets = (await Promise.all(pages.map((page) => page.getAnnotations()))).flat();
  for (const [name, value] of Object.entries(answers)) {
    const widget = widgets.find(
      ({ fieldName, alternativeText }) => fieldName.endsWith(`:${name}`) || alternativeText === name,
    );
    expect(widget, `a field for ${name}`).toBeDefined();
    pdf.annotationStorage.setValue(widget.id, { value });
  }
  return pdf.saveDocument();
}
