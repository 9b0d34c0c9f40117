import { formatAmount } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { hurtsOf } from '../standings/hurts.ts';
import { rosterOf } from './roster.ts';

/** What the party brings into a session from the one before: wounds, unspent points and debts. */
export function carriedOver(file: CampaignFile, session: Session): { characterId: Id; text: string }[] {
  const { currencies } = rulesOf(file);
  const seats = rosterOf(file, session).filter(({ presence }) => presence !== 'out');
  return seats.flatMap(({ id, name }) => {
    const balances = balancesOf(file, id, session.number - 1);
    const hurts = hurtsOf(file, id, session.number - 1).map(
      ({ level }) => `${name} is still hurt: ${level.name}`,
    );
    const sums = currencies.flatMap((currency) => {
      const balance = balances[currency.id] ?? 0;
      const size = formatAmount(currency, Math.abs(balance));
      if (currency.kind === 'debt') return balance > 0 ? [`${name} owes ${size}`] : [];
      if (balance < 0) return [`${name} is ${size} overdrawn`];
      return currency.kind === 'points' && balance > 0 ? [`${name} has ${size} unspent`] : [];
    });
    return [...hurts, ...sums].map((text) => ({ characterId: id, text }));
  });
}
