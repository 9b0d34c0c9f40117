import {
  getDocument,
  GlobalWorkerOptions,
  PDFWorker,
  type PDFDocumentLoadingTask,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

/** One worker serves every preview, as starting it takes longer than drawing a page. */
const worker = new PDFWorker();

export function readPdf(bytes: Uint8Array): PDFDocumentLoadingTask {
  // pdf.js takes the buffer that it is given.
  return getDocument({ data: bytes.slice(), worker });
}
