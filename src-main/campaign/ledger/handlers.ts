import { z } from 'zod';
import { formatAmount } from '#shared/currency.ts';
import { amount, id, key, line, name, override } from '#shared/fields.ts';
import { holderId } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { holderOf } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { enforce } from '../overrides/overrides.ts';
import { currencyOf } from '../ruleset.ts';
import {
  amend,
  balancesOf,
  ledger,
  otherSideOfLoan,
  post,
  shortfall,
  standingAmount,
  whyUncorrectable,
} from './ledger.ts';
import { outlayHandlers } from './outlay-handlers.ts';
import { statementOf } from './statement.ts';

const sessionId = id.nullable().optional();

export const ledgerHandlers = {
  ...outlayHandlers,

  'ledger/list': query({
    summary: 'Lists a holder’s ledger, or the whole party’s, newest first with running balances.',
    input: z.strictObject({
      holderId: holderId.optional(),
      currency: key.optional(),
      search: line.optional(),
      limit: z.int().min(1).default(100),
    }),
    run: statementOf,
  }),

  'ledger/balances': query({
    summary: 'Gives a holder’s balances. The party purse is holder 0.',
    input: z.strictObject({ holderId }),
    run: (file, { holderId }) => balancesOf(file, holderId),
  }),

  'ledger/adjust': command({
    summary: 'Adds to or takes from a balance, with a reason. Money is in hundredths.',
    input: z.strictObject({
      holderId,
      currency: key,
      amount: amount.refine(Boolean, 'cannot be zero'),
      reason: name,
      sessionId,
    }),
    run(file, posting) {
      const { name } = holderOf(file, posting.holderId);
      const size = formatAmount(currencyOf(file, posting.currency), Math.abs(posting.amount));
      const row = post(file, { ...posting, kind: 'adjustment' });
      return done(posting.amount > 0 ? `Give ${size} to ${name}` : `Take ${size} from ${name}`, {
        id: row.id,
      });
    },
  }),

  'ledger/transfer': command({
    summary: 'Moves an amount from one holder to another.',
    input: z.strictObject({
      fromId: holderId,
      toId: holderId,
      currency: key,
      amount: amount.min(1, 'must be more than zero'),
      reason: line.trim().default(''),
      sessionId,
      override,
    }),
    run(file, { fromId, toId, currency, amount, reason, sessionId, override }) {
      if (fromId === toId) throw new Refusal('Choose two different holders.');
      const [from, to] = [holderOf(file, fromId), holderOf(file, toId)];
      enforce(file, fromId, [shortfall(file, from, currency, amount)], override);
      const both = { currency, kind: 'transfer', sessionId } as const;
      const why = reason && `: ${reason}`;
      post(file, { ...both, holderId: fromId, amount: -amount, reason: `To ${to.name}${why}` });
      post(file, { ...both, holderId: toId, amount, reason: `From ${from.name}${why}` });
      return done(`Move ${formatAmount(currencyOf(file, currency), amount)} from ${from.name} to ${to.name}`);
    },
  }),

  'ledger/correct': command({
    summary: 'Corrects a row to the amount that it should have had, with a new row that cites it.',
    input: z.strictObject({ id, amount, reason: name }),
    showsFirstIf: (file, { id }) => otherSideOfLoan(file, ledger.get(file, id)) !== undefined,
    run(file, { id, amount, reason }) {
      const row = ledger.get(file, id);
      const problem = whyUncorrectable(file, row);
      if (problem) throw new Refusal(problem);
      const size = formatAmount(currencyOf(file, row.currency), amount);
      if (amount === standingAmount(file, row)) throw new Refusal(`That row already comes to ${size}.`);
      const correction = amend(file, row, { amount, kind: 'correction', reason });
      const other = otherSideOfLoan(file, row);
      if (other) amend(file, other, { amount, kind: 'correction', reason });
      return done(`Correct “${row.reason}” to ${size}`, { id: correction.id });
    },
  }),
};
