import { PDFArray, PDFDict, PDFDocument, PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { Refusal } from '#shared/refusal.ts';
import type { Answers } from './proposals.ts';

const MOST_BYTES = 100_000_000;
/** No real form nests its fields so deep, and a damaged one may be its own parent. */
const DEEPEST = 32;

function entry(dict: unknown, key: string): unknown {
  return dict instanceof PDFDict ? dict.lookup(PDFName.of(key)) : undefined;
}

function listed(dict: unknown, key: string): PDFDict[] {
  const list = entry(dict, key);
  const items = list instanceof PDFArray ? list.asArray().map((_, at) => list.lookup(at)) : [];
  return items.filter((item) => item instanceof PDFDict);
}

function textOf(value: unknown): string | undefined {
  const isText = value instanceof PDFString || value instanceof PDFHexString || value instanceof PDFName;
  return isText ? value.decodeText() : undefined;
}

/** Those that the form lists, then those on the pages: macOS Preview drops fields from the list, or leaves them stale. */
function fieldsIn(pdf: PDFDocument): PDFDict[] {
  const inForm = new Set(listed(entry(pdf.catalog, 'AcroForm'), 'Fields'));
  for (const field of inForm) for (const kid of listed(field, 'Kids')) inForm.add(kid);
  const onPages = pdf.getPages().flatMap(({ node }) => listed(node, 'Annots'));
  return [...inForm.values().filter((field) => listed(field, 'Kids').length === 0), ...onPages];
}

/** A field takes its type, its value and the start of its name from those above it. */
function lineOf(field: PDFDict): PDFDict[] {
  const line = [];
  for (let at: unknown = field; at instanceof PDFDict && line.length < DEEPEST; at = entry(at, 'Parent'))
    line.push(at);
  return line;
}

function answersOf(fields: PDFDict[]): Answers {
  const answers = new Map<string, string | boolean>();
  for (const line of fields.map(lineOf)) {
    const all = (key: string) => line.flatMap((dict) => textOf(entry(dict, key)) ?? []);
    const name = all('T').reverse().join('.');
    const [type] = all('FT');
    const [value = type === 'Btn' ? all('AS')[0] : undefined] = all('V');
    if (value === undefined && answers.has(name)) continue;
    if (type === 'Tx') answers.set(name, value ?? '');
    if (type === 'Btn') answers.set(name, Boolean(value) && value !== 'Off');
  }
  return Object.fromEntries(answers);
}

/** The text and ticks in a PDF's form, by field name. */
export async function answersIn(bytes: Uint8Array): Promise<Answers> {
  if (bytes.length > MOST_BYTES) throw new Refusal('That file is larger than the limit of 100 MB.');
  try {
    const pdf = await PDFDocument.load(bytes, { parseSpeed: Infinity, throwOnInvalidObject: true });
    return answersOf(fieldsIn(pdf));
  } catch {
    throw new Refusal('That file cannot be read as a PDF. It may be damaged, or locked with a password.');
  }
}
