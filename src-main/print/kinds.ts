import type { DocumentKind } from './document-kind.ts';
import { handouts } from './documents/handouts.ts';
import { blankSheet } from './documents/blank-sheet.ts';
import { fillable } from './documents/fillable.ts';
import { priceList } from './documents/price-list.ts';
import { roster } from './documents/roster.ts';
import { sheets } from './documents/sheets.ts';
import { templateMenu } from './documents/template-menu.ts';
import { vehicles } from './documents/vehicles.ts';
import { worksheets } from './documents/worksheets.ts';

/** Every kind of document, by the word that `muster print` and the Print screen's address use. */
export const documentKinds: Record<string, DocumentKind> = {
  sheets,
  fillable,
  vehicles,
  roster,
  handouts,
  templates: templateMenu,
  worksheets,
  blank: blankSheet,
  prices: priceList,
};
