import { STATUS, type Advance, type ConditionChange } from '#shared/characters.ts';
import { formatAmount } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { counted, listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { advances, characters, holderOf } from '../characters/characters.ts';
import { conditionChanges } from '../characters/conditions.ts';
import { ledger, standingAmount } from '../ledger/ledger.ts';
import { currencyOf, rulesOf } from '../ruleset.ts';
import { sessionNumberOf, sessions } from '../sessions/sessions.ts';

function numberOf(file: CampaignFile, sessionId: Id | null): number {
  return sessions.find(file, sessionId)?.number ?? 0;
}

/** "Wounded", "dead". */
export function levelName(
  file: CampaignFile,
  { track, level }: Pick<ConditionChange, 'track' | 'level'>,
): string {
  const levels = rulesOf(file).people.tracks.find(({ id }) => id === track)?.levels;
  return levels?.find(({ id }) => id === level)?.name ?? level;
}

/** Where a balance first falls below zero from a session on, counting only the rows up to one. */
function firstOverdraft(
  file: CampaignFile,
  { holderId, currency }: { holderId: Id; currency: string },
  from: Session,
  lastRow: Id,
): { number: number; balance: number } | undefined {
  const number = sessionNumberOf('ledger');
  return file.get(
    `SELECT number, balance FROM (
       SELECT ${number} AS number, sum(sum(amount)) OVER (ORDER BY ${number}) AS balance
       FROM ledger WHERE holderId = ? AND currency = ? AND id <= ? GROUP BY number
     ) WHERE balance < 0 AND number >= ? ORDER BY number LIMIT 1`,
    holderId,
    currency,
    lastRow,
    from.number,
  );
}

/** The overdrafts that the ledger rows after one have brought about, and what the money or points went on. */
export function newOverdrafts(file: CampaignFile, from: Session, lastRow: Id): string[] {
  const lowered = file.all<{ holderId: Id; currency: string }>(
    'SELECT DISTINCT holderId, currency FROM ledger WHERE id > ? AND amount < 0',
    lastRow,
  );
  return lowered.flatMap(({ holderId, currency }) => {
    const [before, after] = [lastRow, Infinity].map((last) =>
      firstOverdraft(file, { holderId, currency }, from, last),
    );
    if (!after || (after.number === before?.number && after.balance >= before.balance)) return [];
    const thatSession = `holderId = ? AND currency = ? AND citesId IS NULL AND ${sessionNumberOf('ledger')} = ?`;
    const spending = ledger
      .where(file, thatSession, holderId, currency, after.number)
      .filter((row) => standingAmount(file, row) < 0)
      .map(({ reason }) => reason);
    const size = formatAmount(currencyOf(file, currency), -after.balance);
    const name = characters.find(file, holderId)?.name ?? 'the party';
    const kept = spending.length > 0 ? ` What that paid for is kept: ${listed(spending)}.` : '';
    return [`After session ${after.number}, ${name} is ${size} overdrawn.${kept}`];
  });
}

/** The advances that were bought for the same thing after a session, or after one advance in it. */
export function laterAdvances(
  file: CampaignFile,
  { id, characterId, target }: Advance,
  session: Session,
): string[] {
  const number = sessionNumberOf('advances');
  return advances
    .where(
      file,
      `characterId = ? AND NOT refunded AND (${number}, id) > (?, ?) ORDER BY id`,
      characterId,
      session.number,
      id,
    )
    .filter((later) => later.target.id === target.id && later.target.subject === target.subject)
    .map(
      (later) => `Session ${numberOf(file, later.sessionId)}’s ${later.label} is kept, at the price paid.`,
    );
}

/** The next change on the same track, from which on the character stands as they did before. */
export function laterCondition(
  file: CampaignFile,
  change: Pick<ConditionChange, 'characterId' | 'track'>,
  session: Session,
): string[] {
  const number = sessionNumberOf('condition_changes');
  const name = characters.find(file, change.characterId)?.name;
  return conditionChanges
    .where(
      file,
      `characterId = ? AND track = ? AND ${number} > ? ORDER BY ${number}, id LIMIT 1`,
      change.characterId,
      change.track,
      session.number,
    )
    .map(
      (later) =>
        `${name} is still ${levelName(file, later)} from session ${numberOf(file, later.sessionId)}.`,
    );
}

/** What a character did after the session in which they now leave play. */
export function laterPlay(
  file: CampaignFile,
  change: Pick<ConditionChange, 'characterId' | 'track' | 'level'>,
  session: Session,
): string[] {
  if (change.track !== STATUS || change.level === 'active') return [];
  const attended = sessions
    .where(file, `number > ? AND state <> 'planned'`, session.number)
    .filter(({ attendance }) => attendance.includes(change.characterId));
  if (attended.length === 0) return [];
  const { name } = holderOf(file, change.characterId);
  return [
    `${name} attended ${counted(attended.length, 'later session')}. What they earned and bought there is kept.`,
  ];
}
