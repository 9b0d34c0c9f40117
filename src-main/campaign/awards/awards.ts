import { absenceRuleSchema, type Award, type Bonus, type Grant } from '#shared/awards.ts';
import type { Id } from '#shared/fields.ts';
import type { LedgerRow } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { noAwardRules, type AwardRules } from '#main/rules/awards.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { post } from '../ledger/ledger.ts';
import { currencyOf, rulesOf } from '../ruleset.ts';
import { sessionIdOr, sessions } from '../sessions/sessions.ts';
import { setting } from '../settings/setting.ts';
import { awards, settleChanges, sharesOf } from './shares.ts';

export const absenceRule = setting('absence', absenceRuleSchema.default('nothing'));

export function awardRulesOf(file: CampaignFile): AwardRules {
  return rulesOf(file).awards ?? noAwardRules;
}

/** The session that an award counts in: the one named, or else the current one. */
export function sessionToAward(file: CampaignFile, sessionId: Id | undefined): Session {
  const id = sessionIdOr(file, sessionId);
  if (id === null) throw new Refusal('Awards belong to a session. Start or record one first.');
  return sessions.get(file, id);
}

/** Half shares are rounded on the session's total, so a change to one award can move an absentee's part of another. */
function changingAwards(file: CampaignFile, sessionId: Id, reason: string, change: () => unknown): void {
  const before = sharesOf(file, sessionId);
  change();
  settleChanges(file, before, sharesOf(file, sessionId), reason);
}

/** Gives each grant to everyone who attended, or who took part in the mission, and absentees their share. */
export function awardEveryone(
  file: CampaignFile,
  session: Session,
  grants: readonly Grant[],
  missionId: Id | null = null,
  absence = absenceRule.get(file),
): void {
  changingAwards(file, session.id, '', () => {
    for (const grant of grants) {
      currencyOf(file, grant.currency);
      awards.insert(file, { ...grant, sessionId: session.id, missionId, absence, shares: [] });
    }
  });
}

/** Changes what everyone got. Zero takes the award back. */
export function changeAward(file: CampaignFile, award: Award, amount: number, reason: string): void {
  changingAwards(file, award.sessionId, reason, () => awards.update(file, award.id, { amount }));
}

export function awardBonus(file: CampaignFile, session: Session, bonus: Bonus): LedgerRow {
  holderOf(file, bonus.holderId);
  currencyOf(file, bonus.currency);
  return post(file, { ...bonus, kind: 'award', sessionId: session.id, date: session.date });
}
