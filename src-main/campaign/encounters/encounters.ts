import { setupSchema, type Setup } from '#shared/content/encounters.ts';
import { encounterSchema, type Encounter } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { missionIdOf, newBelonging, UNATTACHED } from '../missions/belonging.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { checkSetup } from './recruiting.ts';

export const encounters = table('encounters', 'encounter', encounterSchema);

export function fightRulesOf(file: CampaignFile): FightRules {
  const { fight, game } = rulesOf(file);
  if (!fight) throw new Refusal(`${game.name} has no rules for fights.`);
  return fight;
}

const UNPLAYED = 'id NOT IN (SELECT encounterId FROM fights WHERE result IS NOT NULL AND NOT deleted)';

export function missionIdOfEncounter(file: CampaignFile, encounter: Encounter): Id | null {
  return missionIdOf(
    file,
    encounter,
    () => encounters.where(file, `id = ? AND ${UNPLAYED}`, encounter.id).length > 0,
  );
}

/** The encounters that go with a mission only because they have none of their own. */
export function encountersJoining(file: CampaignFile, missionId: Id): Id[] {
  return encounters
    .where(file, `${UNATTACHED} AND ${UNPLAYED}`)
    .filter((encounter) => missionIdOfEncounter(file, encounter) === missionId)
    .map(({ id }) => id);
}

/** A mission that is ending keeps the encounters that had joined it. */
export function attachEncounters(file: CampaignFile, missionId: Id): void {
  for (const id of encountersJoining(file, missionId)) encounters.update(file, id, { missionId });
}

const PARTY_ALONE: Setup = setupSchema.parse({
  sides: [
    { name: 'The party', team: 0, players: true },
    { name: 'Opposition', team: 1 },
  ],
  groups: [{ side: 0, who: { from: 'party', mounted: true } }],
});

export function checkEncounter(file: CampaignFile, encounter: Encounter, before?: Encounter): void {
  const { sessionId, setup } = encounter;
  if (sessionId !== null && sessionId !== before?.sessionId) sessions.get(file, sessionId);
  checkSetup(file, fightRulesOf(file), setup);
}

export type NewEncounter = Partial<Omit<Encounter, 'id' | 'deleted' | 'outsideMissions'>> & {
  /** The ready encounter to copy. */
  readyId?: string;
};

export function createEncounter(file: CampaignFile, wanted: NewEncounter): Encounter {
  const ready = wanted.readyId === undefined ? undefined : entryOf(file, 'encounters', wanted.readyId);
  const about = [ready?.summary, ready?.inferred && `Unofficial: ${ready.inferred}`];
  const encounter = encounters.insert(file, {
    name: wanted.name ?? ready?.name ?? 'New encounter',
    notes: wanted.notes ?? about.filter(Boolean).join('\n\n'),
    ...newBelonging(file, wanted),
    sessionId: wanted.sessionId ?? null,
    setup: wanted.setup ?? ready?.setup ?? PARTY_ALONE,
  });
  checkEncounter(file, encounter);
  return encounter;
}
