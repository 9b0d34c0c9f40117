import { setupSchema, type Setup } from '#shared/content/encounters.ts';
import { encounterSchema, type Encounter } from '#shared/encounters.ts';
import { Refusal } from '#shared/refusal.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { currentMission, missions } from '../missions/missions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { checkSetup } from './recruiting.ts';

export const encounters = table('encounters', 'encounter', encounterSchema);

export function fightRulesOf(file: CampaignFile): FightRules {
  const { fight, game } = rulesOf(file);
  if (!fight) throw new Refusal(`${game.name} has no rules for fights.`);
  return fight;
}

const PARTY_ALONE: Setup = setupSchema.parse({
  sides: [
    { name: 'The party', team: 0, players: true },
    { name: 'Opposition', team: 1 },
  ],
  groups: [{ side: 0, who: { from: 'party', mounted: true } }],
});

export function checkEncounter(file: CampaignFile, encounter: Encounter, before?: Encounter): void {
  const { missionId, sessionId, setup } = encounter;
  if (missionId !== null && missionId !== before?.missionId) missions.get(file, missionId);
  if (sessionId !== null && sessionId !== before?.sessionId) sessions.get(file, sessionId);
  checkSetup(file, fightRulesOf(file), setup);
}

export type NewEncounter = Partial<Omit<Encounter, 'id' | 'deleted'>> & {
  /** The ready encounter to copy. */
  readyId?: string;
};

/** It belongs to its session's mission, or else the current one, unless it names another. */
export function createEncounter(file: CampaignFile, wanted: NewEncounter): Encounter {
  const ready = wanted.readyId === undefined ? undefined : entryOf(file, 'encounters', wanted.readyId);
  const session = wanted.sessionId ? sessions.get(file, wanted.sessionId) : undefined;
  const mission = missions.live(file, session?.missionId ?? null) ?? currentMission(file);
  const about = [ready?.summary, ready?.inferred && `Unofficial: ${ready.inferred}`];
  const encounter = encounters.insert(file, {
    name: wanted.name ?? ready?.name ?? 'New encounter',
    notes: wanted.notes ?? about.filter(Boolean).join('\n\n'),
    missionId: wanted.missionId === undefined ? (mission?.id ?? null) : wanted.missionId,
    sessionId: session?.id ?? null,
    setup: wanted.setup ?? ready?.setup ?? PARTY_ALONE,
  });
  checkEncounter(file, encounter);
  return encounter;
}
