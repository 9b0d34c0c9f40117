import type { Setup, Source } from '#shared/content/encounters.ts';
import type { Encounter } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { latestFight } from './fights.ts';
import { libraryName } from './recruits.ts';

/** "The party", "Hale", "4 × Badlands rover". */
export function sourceName(file: CampaignFile, who: Source): string {
  if (who.from === 'party') return 'The party';
  if (who.from === 'library') return `${who.count > 1 ? `${who.count} × ` : ''}${libraryName(file, who)}`;
  return (who.from === 'character' ? characters : vehicles).find(file, who.id)?.name ?? 'Someone who is gone';
}

/** Each side, with who is on it in one line. */
export function lineUp(
  file: CampaignFile,
  { sides, groups }: Setup,
): { name: string; players: boolean; who: string }[] {
  return sides.map(({ name, players }, side) => ({
    name,
    players,
    who: listed(
      groups
        .filter((group) => group.side === side)
        .map(({ who, arrives }) => `${sourceName(file, who)}${arrives > 1 ? ` (round ${arrives})` : ''}`),
    ),
  }));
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

export function summaryOf(
  file: CampaignFile,
  { id, name, missionId, sessionId, setup }: Encounter,
): EncounterSummary {
  const fight = latestFight(file, id);
  const state = !fight ? 'ready' : fight.result === null ? 'running' : 'played';
  return { id, name, missionId, sessionId, sides: lineUp(file, setup), state, result: fight?.result ?? null };
}
