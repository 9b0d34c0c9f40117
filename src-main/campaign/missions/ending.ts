import { z } from 'zod';
import { bonusSchema, grantSchema } from '#shared/awards.ts';
import { id, override, type Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { outcomeSchema, type Mission } from '#shared/missions.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { linesOf, type Report } from '#shared/report.ts';
import { counted, listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { absenceRule, awardBonus, awardEveryone, awardRulesOf, sessionToAward } from '../awards/awards.ts';
import { characters } from '../characters/characters.ts';
import { resupply } from '../equipment/ammunition.ts';
import { attachEncounters } from '../encounters/encounters.ts';
import { recallMissionKit } from '../equipment/moves.ts';
import { recruitInPlaceOf } from '../replacements/replacements.ts';
import { entryOf } from '../ruleset.ts';
import { sessionIdOr } from '../sessions/sessions.ts';
import { hurtsOf } from '../standings/hurts.ts';
import { reporting } from '../standings/report.ts';
import { expireMissionSupport } from '../support/workflow.ts';
import { isDamaged, repair, replaceVehicle, resupply as rearm } from '../vehicles/upkeep.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { endings, type EndingRecord } from './endings.ts';
import { forceOf, type Force } from './force.ts';
import { heal } from './healing.ts';
import { rollToImprove } from './improvement.ts';
import { missions } from './missions.ts';
import { stakesOf } from './outcome.ts';
import { settleRefills } from './refills.ts';

const ids = z.array(id).max(1000);

export const endingInput = z.strictObject({
  id,
  outcome: outcomeSchema,
  sessionId: id.optional(),
  /** On top of what the game gives for a mission. */
  everyone: z.array(grantSchema).max(50).default([]),
  bonuses: z.array(bonusSchema).max(500).default([]),
  recall: z.boolean().default(true),
  resupply: z.boolean().default(true),
  /** Characters and vehicles. Left out, the game's custom decides. */
  heal: ids.optional(),
  repair: ids.optional(),
  /** Wrecks and dead crew to replace with new ones like them. */
  replaceVehicles: ids.default([]),
  replaceCrew: ids.default([]),
  /** Improvement rolls made with real dice, by character id. */
  faces: z.record(z.string(), z.int().min(1)).default({}),
  override,
});
type Ending = z.infer<typeof endingInput>;

interface Named {
  id: Id;
  name: string;
}

export interface EndingChoices {
  /** Whether the game heals and repairs everything by default. */
  freshStart: boolean;
  /** Which of the game's rules for this are ours. */
  inferred: string | null;
  hurt: Named[];
  damaged: Named[];
  wrecks: Named[];
  deadCrew: Named[];
  survivors: Named[];
  /** Who makes an improvement roll, in a game that has one. */
  improvement: { rating: string; sides: number; rollers: Named[] } | null;
}

export function endingChoices(file: CampaignFile, mission: Mission): EndingChoices {
  const force = forceOf(file, mission);
  const rules = awardRulesOf(file);
  const { freshStart = false, improvement } = rules;
  const named = (records: Named[]): Named[] => records.map(({ id, name }) => ({ id, name }));
  return {
    freshStart,
    inferred: improvement || rules.forMission ? rules.inferred : null,
    hurt: force.survivors.flatMap(({ id, name }) => {
      const levels = hurtsOf(file, id).map(({ level }) => level.name);
      return levels.length > 0 ? [{ id, name: `${name} (${listed(levels)})` }] : [];
    }),
    damaged: named(force.vehicles.filter((vehicle) => !vehicle.destroyed && isDamaged(vehicle))),
    wrecks: named(force.vehicles.filter(({ destroyed }) => destroyed)),
    deadCrew: named(force.deadCrew),
    survivors: named(force.survivors),
    improvement: improvement
      ? {
          rating: entryOf(file, 'ratings', improvement.ratingId).name,
          sides: improvement.sides,
          rollers: named(force.veterans),
        }
      : null,
  };
}

/** Gives the awards, marks the moment of the ending, and refills tokens. */
function reward(file: CampaignFile, force: Force, ending: Ending, sessionId: Id | null): EndingRecord {
  const { outcome, bonuses } = ending;
  const stakes = stakesOf(file);
  const everyone = [...stakes[outcome], ...ending.everyone];
  if (everyone.length + bonuses.length > 0) {
    const session = sessionToAward(file, ending.sessionId);
    awardEveryone(file, session, everyone, ending.id);
    for (const bonus of bonuses) awardBonus(file, session, bonus);
  }
  const record = endings.insert(file, {
    missionId: ending.id,
    sessionId,
    absence: absenceRule.get(file),
    stakes,
    survivors: force.survivors.map((survivor) => survivor.id),
    refills: [],
    healings: [],
  });
  settleRefills(file, 'An earlier mission ended');
  return record;
}

function restore(
  file: CampaignFile,
  mission: Mission,
  force: Force,
  ending: Ending,
  record: EndingRecord,
): void {
  const { sessionId } = record;
  const { freshStart, hurt, damaged } = endingChoices(file, mission);
  const usual = (records: Named[]): Id[] => (freshStart ? records.map((each) => each.id) : []);
  const chosen = ending.heal?.map((characterId) => characters.get(file, characterId).id) ?? usual(hurt);
  // The unhurt are healed and sound vehicles serviced too, for the sake of harm that is entered late.
  const unhurt = force.survivors.filter((survivor) => !hurt.some((each) => each.id === survivor.id));
  heal(file, record, [...chosen, ...usual(unhurt)]);
  const sound = force.vehicles.filter((vehicle) => !vehicle.destroyed && !isDamaged(vehicle));
  for (const vehicleId of [...(ending.repair ?? usual(damaged)), ...usual(sound)])
    repair(file, vehicleId, sessionId, { salvage: false });
  if (!ending.resupply) return;
  for (const holderId of [PARTY, ...force.survivors.map((survivor) => survivor.id)])
    resupply(file, holderId, { sessionId });
  for (const vehicle of force.vehicles) if (!vehicle.destroyed) rearm(file, vehicle.id, sessionId);
}

function replaceLosses(file: CampaignFile, force: Force, ending: Ending, sessionId: Id | null): string[] {
  const wrecks = [...new Set(ending.replaceVehicles)].map((wreckId) => {
    const wreck = vehicles.get(file, wreckId);
    return `${replaceVehicle(file, wreck).name} replaces ${wreck.name}.`;
  });
  const crew = [...new Set(ending.replaceCrew)].map((crewId) => {
    const dead = force.deadCrew.find((member) => member.id === crewId);
    if (!dead)
      throw new Refusal(`${characters.get(file, crewId).name} is not among this mission’s dead crew.`);
    return `${recruitInPlaceOf(file, dead, sessionId).name} replaces ${dead.name}.`;
  });
  return [...wrecks, ...crew];
}

export function endMission(file: CampaignFile, ending: Ending): Report {
  const mission = missions.get(file, ending.id);
  if (mission.state === 'ended') throw new Refusal(`${mission.name} has already ended.`);
  const sessionId = sessionIdOr(file, ending.sessionId);
  const force = forceOf(file, mission);
  // The kit goes back first, so that the report has one line for it and not one for every clip.
  const recalled = ending.recall ? recallMissionKit(file, mission.id, { sessionId }) : [];
  const items = counted(
    sumOf(recalled, ({ quantity }) => quantity),
    'item',
  );
  const report = reporting(file, `End of ${mission.name}`, () => {
    const record = reward(file, force, ending, sessionId);
    const rolls = force.veterans.flatMap((survivor) =>
      rollToImprove(file, survivor, { outcome: ending.outcome, face: ending.faces[survivor.id], sessionId }),
    );
    const expired = expireMissionSupport(file, mission.id, sessionId).map(({ what }) => what);
    restore(file, mission, force, ending, record);
    const lapsed = expired.length > 0 ? [`Unused support expires: ${listed(expired)}.`] : [];
    const kit = recalled.length > 0 ? [`The issued kit is recalled: ${items}.`] : [];
    return [...rolls, ...replaceLosses(file, force, ending, sessionId), ...kit, ...lapsed];
  });
  attachEncounters(file, mission.id);
  missions.update(file, mission.id, { state: 'ended', outcome: ending.outcome, report: linesOf(report) });
  return report;
}
