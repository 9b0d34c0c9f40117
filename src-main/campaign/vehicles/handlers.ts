import { z } from 'zod';
import { copyName, id, key, name, override } from '#shared/fields.ts';
import { vehicleSchema, type Vehicle } from '#shared/vehicles.ts';
import { dotted } from '#shared/wording.ts';
import { weaponsOf } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { countQuery, deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { buildingHandlers } from './building-handlers.ts';
import { choose, refit, withFitting } from './building.ts';
import { crewHandlers } from './crew-handlers.ts';
import { crewedBy, riderOf, setPilot } from './crew.ts';
import { flightOf } from './flight.ts';
import { libraryHandlers } from './library-handlers.ts';
import { loadoutHandlers } from './loadout-handlers.ts';
import { describeWeapons } from './loadouts.ts';
import { upkeepHandlers } from './upkeep-handlers.ts';
import { copyVehicle, isDamaged, needsResupply } from './upkeep.ts';
import { designOf, vehicleSheetOf } from './vehicle-sheet.ts';
import { addVehicle, machineFor, pilotedBy, titleOf, vehicleRulesOf, vehicles } from './vehicles.ts';

function conditionOf(vehicle: Vehicle): string {
  return vehicle.destroyed
    ? 'Destroyed'
    : dotted([isDamaged(vehicle) && 'Damaged', needsResupply(vehicle) && 'Needs rearming']);
}

function pilots(file: CampaignFile): Map<number | null, { name: string; kind: string }> {
  const rows = file.all<{ id: number; name: string; kind: string }>(
    'SELECT id, name, kind FROM characters WHERE NOT deleted AND id IN (SELECT pilotId FROM vehicles)',
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export const vehicleHandlers = {
  ...buildingHandlers,
  ...crewHandlers,
  ...libraryHandlers,
  ...loadoutHandlers,
  ...upkeepHandlers,

  'vehicles/count': countQuery(vehicles, 'NOT destroyed'),

  'vehicles/list': query({
    summary: 'Lists the vehicles: the party’s, then the others, then the wrecks.',
    input: z.strictObject({}),
    run(file) {
      const byPilot = pilots(file);
      const rank = ({ destroyed, pilotId }: Vehicle): number =>
        destroyed ? 2 : byPilot.get(pilotId)?.kind === 'pc' ? 0 : 1;
      return vehicles
        .all(file)
        .sort((a, b) => rank(a) - rank(b))
        .map((vehicle) => {
          const machine = machineFor(file, vehicle);
          const weapons = weaponsOf(machine);
          return {
            id: vehicle.id,
            name: vehicle.name,
            design: designOf(machine),
            pilot: byPilot.get(vehicle.pilotId)?.name ?? '',
            weapons: weapons.length > 0 ? describeWeapons(file, weapons) : '',
            condition: conditionOf(vehicle),
          };
        });
    },
  }),

  'vehicles/flight': query({
    summary: 'Gives the vehicles that are going out together, and any warning about that.',
    input: z.strictObject({}),
    run: (file) => flightOf(file),
  }),

  'vehicles/get': query({
    summary: 'Gives a vehicle’s sheet, with the GM’s notes.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const vehicle = vehicles.get(file, id);
      const flight = flightOf(file);
      return {
        ...vehicleSheetOf(file, vehicle),
        notes: vehicle.notes,
        damaged: isDamaged(vehicle),
        needsResupply: needsResupply(vehicle),
        hits: (vehicleRulesOf(file).hits ?? []).map(({ id, name }) => ({ id, name })),
        warnings: flight.vehicleIds.includes(id) ? flight.warnings : [],
      };
    },
  }),

  'vehicles/ofCharacter': query({
    summary: 'Lists what a character pilots or rides in.',
    input: z.strictObject({ characterId: id }),
    run(file, { characterId }) {
      const line = (verb: string) => (vehicle: Vehicle) => ({
        id: vehicle.id,
        verb,
        title: titleOf(file, vehicle),
        destroyed: vehicle.destroyed,
      });
      return [
        ...pilotedBy(file, [characterId]).map(line(vehicleRulesOf(file).pilot.verb)),
        ...crewedBy(file, characterId).map(line('aboard')),
      ];
    },
  }),

  'vehicles/create': command({
    summary: 'Copies a design from the library, with any choices made and more fittings added.',
    input: z.strictObject({
      modelId: key.nullable().default(null),
      name: name.optional(),
      pilotId: id.nullable().default(null),
      choices: z.record(key, key).default({}),
      fittings: z.array(key).max(100).default([]),
      override,
    }),
    run(file, { modelId, name, pilotId, choices, fittings, override }) {
      const pilot = pilotId && riderOf(file, pilotId).id;
      const vehicle = choose(file, setPilot(file, addVehicle(file, { modelId, name }), pilot), choices);
      refit(file, vehicle, fittings.reduce(withFitting, vehicle), override);
      return done(`Add ${vehicle.name}`, { id: vehicle.id });
    },
  }),

  'vehicles/duplicate': command({
    summary: 'Adds another vehicle of the same build, undamaged and with nobody aboard.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const original = vehicles.get(file, id);
      return done(`Duplicate ${original.name}`, {
        id: copyVehicle(file, original, copyName(original.name)).id,
      });
    },
  }),

  'vehicles/edit': editCommand(
    vehicles,
    vehicleSchema.pick({ name: true, notes: true }),
    (vehicle) => vehicle.name,
  ),
  'vehicles/delete': deleteCommand(vehicles, (vehicle) => vehicle.name),
};
