import { PDFDocument, PDFName, type PDFRef } from 'pdf-lib';
import { eachOf, waitFor, type Work } from '#shared/work.ts';
import type { PrintDocument } from '../layout/blocks.ts';
import { bookmarksOf, type Page } from '../layout/marks.ts';
import { addStream } from './embedding.ts';
import { addField, addForm } from './form.ts';
import { addOutline } from './outline.ts';
import { Painter } from './painter.ts';

/** Writes the `chosen` pages of a layout. Nothing of the others is in the file, not even their letters. */
export function* writePdf(
  { title }: PrintDocument,
  pages: Page[],
  chosen = pages,
): Work<Uint8Array<ArrayBuffer>> {
  const pdf = yield* waitFor(PDFDocument.create());
  const { context } = pdf;
  pdf.setTitle(title);
  pdf.setCreator('Muster');
  const painter = new Painter(pdf);
  const sheets = new Map(chosen.map((page) => [page, pdf.addPage([page.width, page.height])]));
  const fields: PDFRef[] = [];
  yield* eachOf('Writing the PDF', [...sheets], ([{ marks, footer, height }, sheet]) => {
    sheet.node.set(PDFName.of('Contents'), addStream(context, painter.paint([...marks, ...footer], height)));
    sheet.node.set(PDFName.of('Resources'), painter.resources);
    const annotations: PDFRef[] = [];
    for (const mark of marks) {
      if (mark.kind === 'field') {
        const field = addField(sheet, mark, painter);
        fields.push(field);
        annotations.push(field);
      }
      const linked = mark.kind === 'link' ? pages[mark.page] : undefined;
      const target = linked && sheets.get(linked);
      if (!target) continue;
      const Rect = [mark.x, height - mark.y - mark.height, mark.x + mark.width, height - mark.y];
      annotations.push(
        context.register(
          context.obj({ Type: 'Annot', Subtype: 'Link', Rect, Border: [0, 0, 0], Dest: [target.ref, 'Fit'] }),
        ),
      );
    }
    if (annotations.length > 0) sheet.node.set(PDFName.of('Annots'), context.obj(annotations));
  });
  if (fields.length > 0) addForm(pdf, fields);
  const bookmarks = bookmarksOf(chosen);
  if (bookmarks.length > 0) addOutline(pdf, bookmarks);
  yield* painter.embedResources();
  return new Uint8Array(yield* waitFor(pdf.save({ objectsPerTick: 1000, updateFieldAppearances: false })));
}
