import { PDFHexString, PDFName, type PDFDocument, type PDFRef } from 'pdf-lib';
import type { Bookmark } from '../layout/marks.ts';

interface Branch {
  ref: PDFRef;
  bookmark?: Bookmark;
  children: Branch[];
}

/** Each bookmark goes under the latest one of a higher level. */
export function addOutline(pdf: PDFDocument, bookmarks: Bookmark[]): void {
  const { context } = pdf;
  const root: Branch = { ref: context.nextRef(), children: [] };
  const open = [root];
  for (const bookmark of bookmarks) {
    while ((open.at(-1)?.bookmark?.level ?? -1) >= bookmark.level) open.pop();
    const branch = { ref: context.nextRef(), bookmark, children: [] };
    open.at(-1)?.children.push(branch);
    open.push(branch);
  }

  function write({ ref, bookmark, children }: Branch, links: Record<string, PDFRef | undefined>): void {
    const page = bookmark && pdf.getPage(bookmark.page);
    const own = page
      ? {
          Title: PDFHexString.fromText(bookmark.title),
          Dest: [page.ref, 'XYZ', 0, page.getHeight() - bookmark.y + 12, null],
        }
      : { Type: 'Outlines' };
    // A negative count shows a branch closed.
    const count = children.length === 0 ? undefined : page ? -children.length : children.length;
    context.assign(
      ref,
      context.obj({ ...own, ...links, First: children[0]?.ref, Last: children.at(-1)?.ref, Count: count }),
    );
    for (const [index, child] of children.entries()) {
      write(child, { Parent: ref, Prev: children[index - 1]?.ref, Next: children[index + 1]?.ref });
    }
  }

  write(root, {});
  pdf.catalog.set(PDFName.of('Outlines'), root.ref);
}
