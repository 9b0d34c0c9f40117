import { PDFHexString, PDFName, PDFString, type PDFDocument, type PDFPage, type PDFRef } from 'pdf-lib';
import { builtInFace } from '../fonts/faces.ts';
import type { FieldMark } from '../layout/marks.ts';
import { BODY_SIZE } from '../layout/words.ts';
import { addStream, addWholeFont } from './embedding.ts';
import type { Painter } from './painter.ts';

const HIDDEN = 2;
const PRINTED = 4;
const READ_ONLY = 1;
const MULTILINE = 1 << 12;
const TYPING = PDFString.of(`/Typed ${BODY_SIZE} Tf 0 g`);

/** The layout engine draws what a field starts with, so that it has the same font fallback as the page. */
export function addField(page: PDFPage, field: FieldMark, painter: Painter): PDFRef {
  const { context } = page.doc;
  const { x, y, width, height, value } = field;
  const top = page.getHeight() - y;
  const look = (operators: string): PDFRef =>
    addStream(context, operators, {
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [0, 0, width, height],
      Resources: painter.resources,
    });
  const tick = `${width} 0 0 ${height} 0 0 cm .16 w 1 J 1 j .22 .5 m .42 .26 l .8 .78 l S`;
  const state = value ? 'Yes' : 'Off';
  const own =
    typeof value === 'boolean'
      ? { FT: 'Btn', V: state, AS: state, AP: { N: { Yes: look(tick), Off: look('') } } }
      : {
          FT: 'Tx',
          V: PDFHexString.fromText(value),
          DA: TYPING,
          Ff: field.multiline ? MULTILINE : 0,
          AP: { N: look(painter.paint(field.marks, height)) },
        };
  const widget = context.obj({
    Type: 'Annot',
    Subtype: 'Widget',
    F: PRINTED,
    P: page.ref,
    Rect: [x, top - height, x + width, top],
    T: PDFHexString.fromText(field.name),
    TU: PDFHexString.fromText(field.label),
    ...own,
    ...(width === 0 && { F: HIDDEN, Ff: READ_ONLY }),
  });
  return context.register(widget);
}

export function addForm(pdf: PDFDocument, fields: PDFRef[]): void {
  const { context } = pdf;
  const fonts = { Typed: addWholeFont(context, builtInFace('sans')) };
  const form = context.obj({ Fields: fields, DA: TYPING, DR: { Font: fonts } });
  pdf.catalog.set(PDFName.of('AcroForm'), context.register(form));
}
