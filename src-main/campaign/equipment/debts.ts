import { DEBT, MONEY } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { balanceOf, post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { moneyText } from './trade.ts';

interface Loan {
  holderId: Id;
  amount: number;
  reason?: string;
  sessionId?: Id | null;
}

/** A debt's balance is what is owed, so money in hand and debt rise and fall together. */
function postBoth(file: CampaignFile, { holderId, sessionId }: Loan, amount: number, reason: string): void {
  for (const currency of [MONEY, DEBT])
    post(file, { holderId, sessionId, currency, amount, kind: 'transfer', reason });
}

export function borrow(file: CampaignFile, loan: Loan): void {
  holderOf(file, loan.holderId);
  postBoth(file, loan, loan.amount, loan.reason ? `Borrowed: ${loan.reason}` : 'Borrowed');
}

export function repay(file: CampaignFile, loan: Loan & { override?: string }): void {
  const holder = holderOf(file, loan.holderId);
  const owed = balanceOf(file, holder.id, DEBT);
  if (loan.amount > owed) {
    throw new Refusal(
      `That is ${moneyText(file, loan.amount)}, and ${holder.name} owes ${moneyText(file, owed)}.`,
    );
  }
  enforce(file, holder.id, [shortfall(file, holder, MONEY, loan.amount)], loan.override);
  postBoth(file, loan, -loan.amount, loan.reason ? `Repaid: ${loan.reason}` : 'Repaid');
}
