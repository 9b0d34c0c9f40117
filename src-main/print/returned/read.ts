import { PDFCheckBox, PDFDocument, PDFTextField } from 'pdf-lib';
import { Refusal } from '#shared/refusal.ts';
import type { Answers } from './proposals.ts';

const MOST_BYTES = 100_000_000;

/** The text and ticks in a PDF's form, by field name. */
export async function answersIn(bytes: Uint8Array): Promise<Answers> {
  if (bytes.length > MOST_BYTES) throw new Refusal('That file is larger than the limit of 100 MB.');
  try {
    const pdf = await PDFDocument.load(bytes, { parseSpeed: Infinity, throwOnInvalidObject: true });
    const answers = pdf
      .getForm()
      .getFields()
      .flatMap((field): [string, string | boolean][] => {
        if (field instanceof PDFTextField)
          return [[field.getName(), field.acroField.getValue()?.decodeText() ?? '']];
        return field instanceof PDFCheckBox ? [[field.getName(), field.isChecked()]] : [];
      });
    return Object.fromEntries(answers);
  } catch {
    throw new Refusal('That file cannot be read as a PDF. It may be damaged, or locked with a password.');
  }
}
