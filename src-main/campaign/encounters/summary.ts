import type { Setup, Source } from '#shared/content/encounters.ts';
import type { Encounter } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { listed, timesOver } from '#shared/wording.ts';
import { nth } from '#main/rules/encounter/fight.ts';
import { roundWordOf } from '#main/rules/encounter/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { rulesOf } from '../ruleset.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { encounters, encountersJoining, missionIdOfEncounter } from './encounters.ts';
import { latestResult } from './fights.ts';
import { libraryName } from './recruits.ts';

/** "The party", "Hale", "4 × Badlands rover". */
export function sourceName(file: CampaignFile, who: Source): string {
  if (who.from === 'party') return 'The party';
  if (who.from === 'library') return timesOver(who.count, libraryName(file, who));
  return (who.from === 'character' ? characters : vehicles).find(file, who.id)?.name ?? 'Someone who is gone';
}

/** Groups from the library that differ only in where they start are told as one. */
function namesOf(file: CampaignFile, groups: Setup['groups']): string[] {
  const alike = Map.groupBy(groups, ({ who, arrives }) => JSON.stringify([{ ...who, count: 0 }, arrives]));
  return [...alike.values()].map((together) => {
    const { who, arrives } = nth(together, 0);
    const count = sumOf(together, (group) => (group.who.from === 'library' ? group.who.count : 1));
    const name = sourceName(file, who.from === 'library' ? { ...who, count } : who);
    return arrives > 1 ? `${name} (${roundWordOf(rulesOf(file).fight)} ${arrives})` : name;
  });
}

/** Each side, with who is on it in one line. */
export function lineUp(
  file: CampaignFile,
  { sides, groups }: Setup,
): { name: string; players: boolean; who: string }[] {
  const arrivals = rulesOf(file).fight?.scenario?.arrivals ?? '';
  return sides.map(({ name, players }, side) => {
    const own = groups.filter((group) => group.side === side);
    return { name, players, who: listed(namesOf(file, own)) || (side > 0 ? arrivals : '') };
  });
}

export interface EncounterSummary {
  id: Id;
  name: string;
  missionId: Id | null;
  sessionId: Id | null;
  sides: ReturnType<typeof lineUp>;
  state: 'ready' | 'running' | 'played';
  /** How its last fight ended. */
  result: string | null;
}

export function summaryOf(file: CampaignFile, encounter: Encounter): EncounterSummary {
  const { id, name, sessionId, setup } = encounter;
  const missionId = missionIdOfEncounter(file, encounter);
  const fight = latestResult(file, id);
  const state = !fight ? 'ready' : fight.result === null ? 'running' : 'played';
  return { id, name, missionId, sessionId, sides: lineUp(file, setup), state, result: fight?.result ?? null };
}

/** Newest first: all of them, or those of one mission or session. */
export function summariesOf(
  file: CampaignFile,
  missionId: Id | null = null,
  sessionId: Id | null = null,
  limit = -1,
): EncounterSummary[] {
  const condition = `(? IS NULL OR missionId = ? OR id IN (SELECT value FROM json_each(?)))
    AND (? IS NULL OR sessionId = ?) ORDER BY id DESC LIMIT ?`;
  const joining = JSON.stringify(missionId === null ? [] : encountersJoining(file, missionId));
  return encounters
    .where(file, condition, missionId, missionId, joining, sessionId, sessionId, limit)
    .map((encounter) => summaryOf(file, encounter));
}
