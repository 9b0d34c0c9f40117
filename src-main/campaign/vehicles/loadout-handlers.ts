import { z } from 'zod';
import { id, name, override } from '#shared/fields.ts';
import { sameName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Loadout } from '#shared/vehicles.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { deleteCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { missions } from '../missions/missions.ts';
import { enforce } from '../overrides/overrides.ts';
import { refit } from './building.ts';
import { pilotOf } from './crew.ts';
import { flightOf } from './flight.ts';
import {
  describeWeapons,
  fittedWeapons,
  loadouts,
  loadoutsOf,
  planLoadout,
  withWeapons,
} from './loadouts.ts';
import { reviewOf } from './vehicle-sheet.ts';
import { pilotedBy, titleOf, vehicles } from './vehicles.ts';

function signature(weapons: Loadout['weapons']): string {
  return weapons
    .map(({ fittingId }) => fittingId)
    .sort()
    .join();
}

interface LoadoutLine extends Pick<Loadout, 'id' | 'name'> {
  text: string;
  /** Whether the vehicle has just these weapons now. */
  fitted: boolean;
  /** Why it would not fit the vehicle as now built. */
  problem: string;
}

function loadoutLine(file: CampaignFile, { id, name, weapons, vehicleId }: Loadout): LoadoutLine {
  const vehicle = vehicles.get(file, vehicleId);
  return {
    id,
    name,
    text: describeWeapons(file, weapons),
    fitted: signature(weapons) === signature(fittedWeapons(file, vehicle)),
    problem: reviewOf(file, withWeapons(file, vehicle, weapons)).problems.join(' '),
  };
}

export const loadoutHandlers = {
  'loadouts/list': query({
    summary: 'Lists a vehicle’s saved loadouts, and its loadout for each mission.',
    input: z.strictObject({ vehicleId: id }),
    run(file, { vehicleId }) {
      const all = loadoutsOf(file, vehicleId);
      return {
        saved: all.filter(({ missionId }) => missionId === null).map((loadout) => loadoutLine(file, loadout)),
        missions: missions
          .where(
            file,
            `state <> 'ended' OR id IN (SELECT missionId FROM loadouts WHERE vehicleId = ? AND NOT deleted) ORDER BY id DESC`,
            vehicleId,
          )
          .map(({ id, name, state }) => {
            const loadout = all.find(({ missionId }) => missionId === id);
            return { id, name, state, loadout: loadout ? loadoutLine(file, loadout) : null };
          }),
      };
    },
  }),

  'loadouts/ofMission': query({
    summary: 'Lists a mission’s vehicles with their loadouts, and any warning about them going out together.',
    input: z.strictObject({ missionId: id }),
    run(file, { missionId }) {
      const { team, state } = missions.get(file, missionId);
      const planned = vehicles.where(
        file,
        'id IN (SELECT vehicleId FROM loadouts WHERE missionId = ? AND NOT deleted)',
        missionId,
      );
      const ready = state === 'ended' ? [] : pilotedBy(file, team).filter(({ destroyed }) => !destroyed);
      return {
        ended: state === 'ended',
        warnings: state === 'ended' ? [] : flightOf(file, team).warnings,
        vehicles: [...new Map([...ready, ...planned].map((vehicle) => [vehicle.id, vehicle])).values()].map(
          (vehicle) => {
            const all = loadoutsOf(file, vehicle.id);
            const loadout = all.find((each) => each.missionId === missionId);
            return {
              id: vehicle.id,
              title: titleOf(file, vehicle),
              pilot: pilotOf(file, vehicle)?.name ?? '',
              loadout: loadout ? loadoutLine(file, loadout) : null,
              weapons: describeWeapons(file, loadout?.weapons ?? fittedWeapons(file, vehicle)),
              saved: all.filter((each) => each.missionId === null).map(({ id, name }) => ({ id, name })),
            };
          },
        ),
      };
    },
  }),

  'loadouts/save': command({
    summary: 'Saves a vehicle’s weapons under a name, replacing any loadout of that name.',
    input: z.strictObject({ vehicleId: id, name }),
    run(file, { vehicleId, name }) {
      const vehicle = vehicles.get(file, vehicleId);
      const weapons = fittedWeapons(file, vehicle);
      const same = loadoutsOf(file, vehicleId).find(
        (loadout) => loadout.missionId === null && sameName(loadout.name, name),
      );
      const { id } = same
        ? loadouts.update(file, same.id, { weapons })
        : loadouts.insert(file, { vehicleId, name, weapons, missionId: null });
      return done(`Save ${vehicle.name}’s loadout ${name}`, { id });
    },
  }),

  'loadouts/fit': command({
    summary: 'Swaps a vehicle’s weapons for those of one of its loadouts.',
    input: z.strictObject({ id, override }),
    run(file, { id, override }) {
      const loadout = loadouts.get(file, id);
      const vehicle = vehicles.get(file, loadout.vehicleId);
      refit(file, vehicle, withWeapons(file, vehicle, loadout.weapons), override);
      return done(`Fit ${loadout.name} to ${vehicle.name}`);
    },
  }),

  'loadouts/plan': command({
    summary:
      'Sets a vehicle’s loadout for a mission: a saved one, or its present weapons. It is fitted when the mission starts.',
    input: z.strictObject({ vehicleId: id, missionId: id, loadoutId: id.optional(), override }),
    run(file, { vehicleId, missionId, loadoutId, override }) {
      const vehicle = vehicles.get(file, vehicleId);
      const mission = missions.get(file, missionId);
      if (mission.state === 'ended')
        throw new Refusal(`${mission.name} is over, so its loadouts stay as they were.`);
      const source = loadoutId
        ? loadouts.get(file, loadoutId)
        : { name: 'As fitted', weapons: fittedWeapons(file, vehicle) };
      const armed = withWeapons(file, vehicle, source.weapons);
      const swapping =
        mission.state === 'active' && signature(source.weapons) !== signature(fittedWeapons(file, vehicle));
      enforce(file, vehicleId, reviewOf(file, armed).problems, override);
      if (swapping) vehicles.update(file, vehicleId, { mounts: armed.mounts });
      const { id } = planLoadout(file, vehicleId, missionId, source);
      return done(`Arm ${vehicle.name} for ${mission.name}`, { id });
    },
  }),

  'loadouts/delete': deleteCommand(loadouts, (loadout) => `the loadout ${loadout.name}`),
};
