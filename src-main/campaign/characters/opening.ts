import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Opening } from '#shared/content/people.ts';
import type { Id } from '#shared/fields.ts';
import { amend, balancesOf, ledger, post, standingAmount } from '../ledger/ledger.ts';
import { currencyOf } from '../ruleset.ts';

/** What a character's opening rows come to now. */
export function openingOf(file: CampaignFile, holderId: Id): Opening {
  const rows = ledger.where(file, `holderId = ? AND kind = 'opening'`, holderId);
  return Object.fromEntries(rows.map((row) => [row.currency, standingAmount(file, row)]));
}

/** What a character has spent since they were made, less what they have gained. No rebuild changes it. */
export function spentBy(file: CampaignFile, holderId: Id): Opening {
  const opening = openingOf(file, holderId);
  const balances = Object.entries(balancesOf(file, holderId));
  return Object.fromEntries(
    balances.map(([currency, balance]) => [currency, (opening[currency] ?? 0) - balance]),
  );
}

/** Writes the opening rows, or corrects them. They count before play began, whenever the character was typed in. */
export function settleOpening(file: CampaignFile, holderId: Id, opening: Opening): void {
  const rows = ledger.where(file, `holderId = ? AND kind = 'opening'`, holderId);
  for (const currency of new Set([...rows.map((row) => row.currency), ...Object.keys(opening)])) {
    const amount = opening[currency] ?? 0;
    const row = rows.find((each) => each.currency === currency);
    if (amount === (row ? standingAmount(file, row) : 0)) continue;
    const reason = `Opening ${currencyOf(file, currency).name.toLowerCase()}`;
    if (row) amend(file, row, { amount, kind: 'correction', reason: 'Rebuilt' });
    else post(file, { holderId, currency, amount, kind: 'opening', reason, sessionId: null });
  }
}
