import { z } from 'zod';
import { formatAmount } from '#shared/currency.ts';
import { amount, id, key, line, override } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { characters } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { enforce } from '../overrides/overrides.ts';
import { currencyOf, rulesOf } from '../ruleset.ts';
import { post, shortfall } from './ledger.ts';

const share = z.strictObject({ characterId: id, amount: amount.min(1, 'must be more than zero').default(1) });

export const outlayHandlers = {
  'ledger/outlays': query({
    summary: 'Lists what the game lets points or tokens go on, besides rolls and advances.',
    input: z.strictObject({}),
    run: (file) => rulesOf(file).outlays ?? [],
  }),

  'ledger/spend': command({
    summary: 'Charges characters their shares of an outlay, such as a story element, a row each.',
    input: z.strictObject({
      outlayId: key,
      shares: z.array(share).min(1, 'must name someone who pays').max(100),
      note: line.trim().max(120).default(''),
      sessionId: id.nullable().optional(),
      override,
    }),
    run(file, { outlayId, shares, note, sessionId, override }) {
      const { outlays = [], game } = rulesOf(file);
      const outlay = outlays.find((each) => each.id === outlayId);
      if (!outlay) throw new Refusal(`${game.name} has nothing called "${outlayId}" to spend on.`);
      const { name, currency, price } = outlay;
      if (new Set(shares.map(({ characterId }) => characterId)).size < shares.length)
        throw new Refusal('Give each character one share.');
      if (price !== null && (shares.length > 1 || shares[0]?.amount !== price))
        throw new Refusal(`${name} costs one character ${formatAmount(currencyOf(file, currency), price)}.`);
      const payers = shares.map(({ characterId, amount }) => ({
        ...characters.get(file, characterId),
        amount,
      }));
      const reason = `${name}${payers.length > 1 ? ', shared' : ''}${note && `: ${note}`}`;
      const ids = payers.map((payer) => {
        enforce(file, payer.id, [shortfall(file, payer, currency, payer.amount)], override);
        return post(file, {
          holderId: payer.id,
          currency,
          amount: -payer.amount,
          kind: 'spend',
          reason,
          sessionId,
        }).id;
      });
      return done(`${name}: charge ${listed(payers.map((payer) => payer.name))}`, { ids });
    },
  }),
};
