import type { DocumentKind } from './document-kind.ts';
import { handouts } from './documents/handouts.ts';
import { awardSlips } from './documents/award-slips.ts';
import { chronicle } from './documents/chronicle.ts';
import { itemCards } from './documents/item-cards.ts';
import { ledgers } from './documents/ledgers.ts';
import { maps } from './documents/maps.ts';
import { faceCards, npcCards } from './documents/npc-cards.ts';
import { partySummary } from './documents/party-summary.ts';
import { randomTables } from './documents/random-tables.ts';
import { requisitionForm, supportForm } from './documents/request-forms.ts';
import { supportCards } from './documents/support-cards.ts';
import { boards } from './documents/boards.ts';
import { blankSheet } from './documents/blank-sheet.ts';
import { fillable } from './documents/fillable.ts';
import { priceList } from './documents/price-list.ts';
import { roster } from './documents/roster.ts';
import { rulesReference } from './documents/rules-reference.ts';
import { sheets } from './documents/sheets.ts';
import { templateMenu } from './documents/template-menu.ts';
import { vehicles } from './documents/vehicles.ts';
import { worksheets } from './documents/worksheets.ts';
import { gmPack } from './pack/gm-pack.ts';
import { playersPack } from './pack/players-pack.ts';

/** Every kind of document, by the word that `muster print` and the Print screen's address use. */
export const documentKinds: Record<string, DocumentKind> = {
  sheets,
  fillable,
  vehicles,
  roster,
  handouts,
  maps,
  'players-pack': playersPack,
  faces: faceCards,
  items: itemCards,
  supports: supportCards,
  awards: awardSlips,
  'support-form': supportForm,
  requisition: requisitionForm,
  'gm-pack': gmPack,
  party: partySummary,
  rules: rulesReference,
  npcs: npcCards,
  boards,
  tables: randomTables,
  ledgers,
  chronicle,
  templates: templateMenu,
  worksheets,
  blank: blankSheet,
  prices: priceList,
};
