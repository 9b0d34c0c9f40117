import type { Character } from '#shared/characters.ts';
import type { Mission } from '#shared/missions.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { successorOf } from '../replacements/replacements.ts';
import { pilotedBy } from '../vehicles/vehicles.ts';
import { tookPart } from './missions.ts';

/** Everyone and everything that a mission's end concerns. */
export interface Force {
  /** The team, whoever else attended, and their followers and crews, while still in play. */
  survivors: Character[];
  /** Of those, the ones who were really there, rather than on the team but absent. */
  veterans: Character[];
  /** Dead followers and crew whom nobody has replaced. */
  deadCrew: Character[];
  vehicles: Vehicle[];
}

export function forceOf(file: CampaignFile, mission: Mission): Force {
  const present = tookPart(file, mission);
  const leaders = [...new Set([...mission.team, ...present])];
  const vehicles = pilotedBy(file, leaders);
  const crews = vehicles.flatMap(({ crew }) => crew.map(({ characterId }) => characterId));
  const members = characters.where(
    file,
    `(NOT draft OR rebuilding IS NOT NULL) AND (id IN (SELECT value FROM json_each(?)) OR leaderId IN (SELECT value FROM json_each(?))) ORDER BY id`,
    JSON.stringify([...leaders, ...crews]),
    JSON.stringify(leaders),
  );
  const survivors = members.filter(({ id }) => statusOf(file, id) === 'active');
  return {
    survivors,
    veterans: survivors.filter(
      ({ id, kind, leaderId }) =>
        present.includes(id) ||
        (kind === 'npc' && (mission.team.includes(id) || present.includes(leaderId ?? 0))),
    ),
    deadCrew: members.filter(
      ({ id, kind }) => kind === 'npc' && statusOf(file, id) === 'dead' && !successorOf(file, id),
    ),
    vehicles,
  };
}
