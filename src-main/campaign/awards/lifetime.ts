import type { Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { playerCharacters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { currentSession, sessionNumberOf } from '../sessions/sessions.ts';
import { IS_AWARD } from './given.ts';

export interface Lifetime {
  id: Id;
  name: string;
  status: Status;
  attended: number;
  /** Everything awarded, whether or not it has been spent. Opening balances are not awards. */
  earned: number;
  balance: number;
  /** How far below the leading character in play. Zero for those out of play. */
  behind: number;
  /** Behind by more than the odd bonus: over a tenth of the leader's total. */
  lags: boolean;
  /** The total earned after each session in which it changed, as [session number, total]. */
  steps: [number, number][];
}

const AWARDS = `FROM ledger WHERE holderId = ? AND currency = ? AND ${IS_AWARD}`;

/** One holder's `earned`, without the rest of their lifetime. */
export function earnedBy(file: CampaignFile, holderId: Id, currency: string): number {
  return (
    file.get<{ earned: number }>(`SELECT sum(amount) AS earned ${AWARDS}`, holderId, currency)?.earned ?? 0
  );
}

/** Each player character's awards in one currency, over the whole campaign. */
export function lifetimeTotals(
  file: CampaignFile,
  currency: string,
): { sessions: number; totals: Lifetime[] } {
  const totals = playerCharacters(file).map(({ id, name }): Lifetime => {
    const rows = file.all<{ number: number; amount: number }>(
      `SELECT ${sessionNumberOf('ledger')} AS number, sum(amount) AS amount ${AWARDS} GROUP BY number ORDER BY number`,
      id,
      currency,
    );
    let earned = 0;
    const steps = rows.map(({ number, amount }): [number, number] => [number, (earned += amount)]);
    const attended = file.remember(attendanceCounts).get(id) ?? 0;
    const balance = balanceOf(file, id, currency);
    return { id, name, status: statusOf(file, id), attended, earned, balance, behind: 0, lags: false, steps };
  });
  const inPlay = totals.filter(({ status }) => status === 'active');
  const most = Math.max(...inPlay.map(({ earned }) => earned));
  for (const total of inPlay) {
    total.behind = most - total.earned;
    total.lags = total.behind * 10 > most;
  }
  return { sessions: currentSession(file)?.number ?? 0, totals };
}

function attendanceCounts(file: CampaignFile): Map<Id, number> {
  const rows = file.all<{ id: Id; count: number }>(
    `SELECT value AS id, count(*) AS count FROM sessions, json_each(attendance)
     WHERE NOT deleted AND state <> 'planned' GROUP BY value`,
  );
  return new Map(rows.map(({ id, count }) => [id, count]));
}
