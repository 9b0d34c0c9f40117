import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { partyOf } from '../characters/characters.ts';
import { currentMission } from '../missions/missions.ts';
import { openSession } from '../sessions/sessions.ts';
import { machineFor, pilotedBy, vehicleRulesOf } from './vehicles.ts';

/** Whoever is at the open session; between sessions, the current mission's team, or else the whole party. */
function goingOut(file: CampaignFile): Id[] {
  return openSession(file)?.attendance ?? currentMission(file)?.team ?? partyOf(file).map(({ id }) => id);
}

/** The vehicles that are going out together, one a pilot, and what the game has against that. */
export function flightOf(
  file: CampaignFile,
  pilotIds = goingOut(file),
): { vehicleIds: Id[]; warnings: string[] } {
  const whole = pilotedBy(file, pilotIds).filter(({ destroyed }) => !destroyed);
  // A pilot with several takes the newest.
  const flight = [...new Map(whole.map((vehicle) => [vehicle.pilotId, vehicle])).values()];
  return {
    vehicleIds: flight.map(({ id }) => id),
    warnings: vehicleRulesOf(file).flightWarnings?.(flight.map((vehicle) => machineFor(file, vehicle))) ?? [],
  };
}
