import type { DocumentKind } from './document-kind.ts';
import { handouts } from './documents/handouts.ts';
import { sheets } from './documents/sheets.ts';

/** Every kind of document, by the word that `muster print` and the Print screen's address use. */
export const documentKinds: Record<string, DocumentKind> = {
  sheets,
  handouts,
};
