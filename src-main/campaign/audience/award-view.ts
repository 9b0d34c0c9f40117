import type { Character } from '#shared/characters.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { balancesOf, ledger, standingAmount } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { COUNTS_IN } from '../sessions/sessions.ts';
import { known } from './known.ts';
import { view } from './view.ts';

interface Awarded {
  character: Character;
  session: Session;
}

/** What one character earned in one session, and where it left them. Only their own player sees it. */
export const awardSlipView = view(
  ({ character }: Awarded, audience) => audience === character.id,
  ({ character, session }: Awarded, { file, line, lines }) => {
    const rows = ledger
      .where(file, `holderId = ? AND ${COUNTS_IN} AND kind = 'award' ORDER BY id`, character.id, session.id)
      .map((row) => ({ currency: row.currency, reason: line(row.reason), amount: standingAmount(file, row) }))
      .filter(({ amount }) => amount !== 0);
    const balances = balancesOf(file, character.id, session.number);
    return {
      name: line(character.name),
      session: sessionName({
        number: session.number,
        title: known.session(session) ? line(session.title) : '',
      }),
      date: session.date,
      earned: rulesOf(file)
        .currencies.map((currency) => ({
          currency: lines(currency),
          rows: rows.filter((row) => row.currency === currency.id),
          balance: balances[currency.id] ?? 0,
        }))
        .filter((each) => each.rows.length > 0),
    };
  },
);
