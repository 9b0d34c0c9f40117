import type { Possession } from '#shared/equipment.ts';
import type { LedgerRow } from '#shared/ledger.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { view } from './view.ts';

/** Any other row's reason is the GM's own wording, or may name someone whom players have not met. */
const TOLD: LedgerRow['kind'][] = ['opening', 'advance', 'purchase', 'sale'];

/** What a holder has. Whether players may know of the holder is for the caller to ask first. */
export const holdingViews = {
  ledgerRow: view(
    () => true,
    ({ id, date, sessionId, holderId, currency, amount, kind, reason, citesId }: LedgerRow, { line }) => ({
      id,
      date,
      sessionId,
      holderId,
      currency,
      amount,
      kind,
      citesId,
      reason: TOLD.includes(kind) ? line(reason) : '',
    }),
  ),

  possession: view(
    () => true,
    ({ holderId, itemId, quantity, worn, source, note }: Possession, { file, line }) => {
      const item = entryOf(file, 'items', itemId);
      return {
        holderId,
        quantity,
        worn,
        source,
        price: item.price,
        name: line(item.name),
        category: line(item.category),
        numbers: line(rulesOf(file).equipment.describe(item)),
        note: line(note),
      };
    },
  ),
};
