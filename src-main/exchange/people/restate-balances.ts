import type { Character } from '#shared/characters.ts';
import type { Opening } from '#shared/content/people.ts';
import { formatAmount } from '#shared/currency.ts';
import { openingOf, settleOpening } from '#main/campaign/characters/opening.ts';
import { balanceOf, ledger, post } from '#main/campaign/ledger/ledger.ts';
import { currencyOf } from '#main/campaign/ruleset.ts';
import type { Stated } from '../memory.ts';
import type { Restating } from './restating.ts';

const BALANCE = 'balance:';

export function statedBalances(balances: Opening): Stated {
  return Object.fromEntries(
    Object.entries(balances).map(([currency, amount]) => [BALANCE + currency, amount]),
  );
}

/** Brings each balance that is news to the file's, with a row for the difference. */
export function restateBalances(
  restating: Restating,
  character: Character,
  balances: Opening,
  path: string,
): void {
  const { file, locale } = restating.job;
  const holderId = character.id;
  for (const [currency, stated] of Object.entries(balances)) {
    const opening = openingOf(file, holderId);
    const [first] = ledger.where(
      file,
      `holderId = ? AND currency = ? AND kind = 'opening'`,
      holderId,
      currency,
    );
    const isNew = restating.isNew(BALANCE + currency, stated, first?.amount ?? 0, opening[currency] ?? 0);
    const held = balanceOf(file, holderId, currency);
    if (!isNew || held === stated) continue;
    const counted = currencyOf(file, currency);
    const [was, now] = [held, stated].map((amount) => formatAmount(counted, amount, locale));
    const amount = stated - held;
    // Someone who has never been finished has nothing yet but what they will start with.
    if (character.draft && !character.rebuilding)
      settleOpening(file, holderId, { ...opening, [currency]: (opening[currency] ?? 0) + amount });
    else
      post(file, { holderId, currency, amount, kind: 'adjustment', reason: `Brought to ${now} by ${path}` });
    restating.changes.push(`${counted.name} ${was} → ${now}.`);
  }
}
