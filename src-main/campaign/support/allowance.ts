import { type Character, STATUS } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { Mission } from '#shared/missions.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { SUPPORT } from '#shared/support.ts';
import type { AllowanceRules } from '#main/rules/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionChanges, statusOf } from '../characters/conditions.ts';
import { personOf } from '../characters/person.ts';
import { ledger, post, standingAmount } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { rulesOf } from '../ruleset.ts';
import { statusAfter } from '../sessions/roster.ts';
import { sessionNumberOf, sessions } from '../sessions/sessions.ts';
import { pleasOf } from './pleas.ts';
import { requestsJoining, rulingSessionId } from './requests.ts';

interface Share {
  label: string;
  amount: number;
}

export function allowanceRules(file: CampaignFile): AllowanceRules {
  const { support, game } = rulesOf(file);
  if (!support?.allowance) throw new Refusal(`Missions in ${game.name} have no support allowance.`);
  return support.allowance;
}

export function isInPlay(file: CampaignFile, { id, draft }: Character): boolean {
  return !draft && statusOf(file, id) === 'active';
}

/** Whether someone was out of play before a mission's first session, and has been ever since. */
function fellBefore(file: CampaignFile, characterId: Id, missionId: Id): boolean {
  if (statusOf(file, characterId) === 'active') return false;
  const [first] = sessions.where(
    file,
    `missionId = ? AND state <> 'planned' ORDER BY number LIMIT 1`,
    missionId,
  );
  if (!first || statusAfter(file, characterId, first.number - 1) === 'active') return false;
  const returned = `characterId = ? AND track = ? AND level = 'active' AND ${sessionNumberOf('condition_changes')} >= ?`;
  return conditionChanges.where(file, returned, characterId, STATUS, first.number).length === 0;
}

/**
 * Until a mission starts, only those in play count. After that, it keeps what those who fell on it brought. A rebuild
 * counts once it is finished.
 */
export function teamOf(file: CampaignFile, { id, team, state }: Mission): Character[] {
  return characters
    .among(file, team)
    .map((member) =>
      member.rebuilding
        ? { ...member, draft: false, build: member.rebuilding.build ?? member.build }
        : member,
    )
    .filter((member) => (state === 'planned' ? isInPlay(file, member) : !fellBefore(file, member.id, id)));
}

function summed(shares: readonly Share[]): Share[] {
  return [...Map.groupBy(shares, ({ label }) => label)]
    .map(([label, parts]) => ({ label, amount: sumOf(parts, ({ amount }) => amount) }))
    .filter(({ amount }) => amount !== 0);
}

/** How the team's shares and rolls differ from those in the ledger. A mission that has ended keeps what it had. */
function unsettled(file: CampaignFile, mission: Mission): Share[] {
  const posted = ledger.where(file, `holderId = ? AND kind = 'opening' ORDER BY id`, mission.id);
  if (mission.state === 'ended' && posted.length > 0) return [];
  const due = rulesOf(file).support?.allowance?.shares(
    teamOf(file, mission).map((member) => personOf(file, member)),
  );
  const won = pleasOf(file, mission.id).flatMap(({ won, title }) => (won ? { label: title, amount: 1 } : []));
  return summed([
    ...(due ?? []),
    ...won,
    ...posted.map(({ reason, amount }) => ({ label: reason, amount: -amount })),
  ]);
}

/** Brings the ledger up to date with who is on the mission, before anything is drawn from it. */
export function settleAllowance(file: CampaignFile, missionId: Id, when?: Id | null): void {
  const sessionId = rulingSessionId(file, when);
  for (const { label, amount } of unsettled(file, missions.get(file, missionId))) {
    post(file, { holderId: missionId, currency: SUPPORT, amount, kind: 'opening', reason: label, sessionId });
  }
}

export interface Allowance {
  /** Where the supports come from. They add up to `total`. */
  shares: Share[];
  total: number;
  left: number;
}

export function allowanceOf(file: CampaignFile, mission: Mission): Allowance {
  const rows = ledger
    .where(file, 'holderId = ? AND currency = ? AND citesId IS NULL ORDER BY id', mission.id, SUPPORT)
    .map((row) => ({ label: row.reason, amount: standingAmount(file, row), spent: row.kind === 'spend' }));
  const shares = summed([...rows.filter(({ spent }) => !spent), ...unsettled(file, mission)]);
  const total = sumOf(shares, ({ amount }) => amount);
  const owed = requestsJoining(file, mission.id).filter(
    ({ decision, supportId }) => decision === 'granted' && supportId !== null,
  );
  return {
    shares,
    total,
    left: rows.reduce((left, { amount, spent }) => (spent ? left + amount : left), total - owed.length),
  };
}
