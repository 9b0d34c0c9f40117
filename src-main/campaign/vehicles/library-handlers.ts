import { z } from 'zod';
import { onOffer } from '#shared/content/entry.ts';
import { contentSchemas } from '#shared/content/index.ts';
import { id, key, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { hasRating, ratingOf, stockState, weaponsOf } from '#main/rules/vehicles/machine.ts';
import { formatRating } from '#main/rules/vehicles/plain.ts';
import type { Conversion } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { command, done, query } from '../endpoint.ts';
import { newEntryId, saveEntry } from '../homebrew/homebrew.ts';
import { refuseNamesakes } from '../homebrew/namesakes.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { saveDesign } from './building.ts';
import { describeWeapons } from './loadouts.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

const original = z.strictObject({ converter: key, values: z.record(key, z.number()) });

function convert(
  file: CampaignFile,
  { converter: converterId, values }: z.infer<typeof original>,
): Conversion {
  const converter = vehicleRulesOf(file).converters?.find(({ id }) => id === converterId);
  if (!converter) throw new Refusal(`This game has no converter "${converterId}".`);
  for (const { id, name, min, max, fraction } of converter.fields) {
    const value = values[id];
    if (value === undefined || value < min || value > max || (!fraction && !Number.isInteger(value))) {
      throw new Refusal(`${name} must be a ${fraction ? '' : 'whole '}number from ${min} to ${max}.`);
    }
  }
  return converter.convert((id) => values[id] ?? 0);
}

/** The designs that vehicles are copied from, and ways to add to them. */
export const libraryHandlers = {
  'vehicles/library': query({
    summary: 'Lists the vehicle designs.',
    input: z.strictObject({}),
    run: (file) =>
      onOffer(rulesOf(file).content.vehicles).map((model) => {
        const machine = machineFor(file, stockState(model));
        const weapons = weaponsOf(machine);
        const basic = { ...machine, model: { ...model, choices: [] } };
        const stats = vehicleRulesOf(file).fields.filter((field) => hasRating(basic, field.id));
        const { id, name, group, summary, inferred, homebrew } = model;
        return {
          id,
          name,
          group,
          summary,
          inferred,
          homebrew,
          /** Whether it can go into play with nothing to choose or rate. */
          ready: stats.length > 0 && (model.choices.length === 0 || weapons.length > 0),
          stats: dotted(
            stats.map((field) => `${field.name} ${formatRating(field, ratingOf(basic, field.id))}`),
          ),
          weapons: weapons.length > 0 ? describeWeapons(file, weapons) : '',
        };
      }),
  }),

  'vehicles/saveDesign': command({
    summary: 'Adds a vehicle to the library, as it is now built.',
    input: z.strictObject({ id, name }),
    run: (file, { id, name }) =>
      done(`Add ${name} to the library`, { id: saveDesign(file, vehicles.get(file, id), name).id }),
  }),

  'vehicles/withdraw': command({
    summary: 'Takes a design or a fitting off the lists. Vehicles that have it keep it.',
    input: z.strictObject({ kind: z.enum(['vehicles', 'fittings']), id: key }),
    run(file, { kind, id }) {
      const entry = entryOf(file, kind, id);
      saveEntry(file, kind, { ...entry, withdrawn: true });
      return done(`Withdraw ${entry.name}`);
    },
  }),

  'vehicles/converters': query({
    summary: 'Lists what the game can convert from another edition, and the numbers that each needs.',
    input: z.strictObject({}),
    run: (file) =>
      (vehicleRulesOf(file).converters ?? []).map(({ id, name, fields }) => ({ id, name, fields })),
  }),

  'vehicles/conversion': query({
    summary: 'Converts another edition’s numbers, and shows the working.',
    input: original,
    run: (file, input) => convert(file, input).working,
  }),

  'vehicles/saveConversion': command({
    summary: 'Converts another edition’s numbers, and saves the result to the catalog.',
    input: original.extend({ name }),
    run(file, { name, ...input }) {
      const { kind, entry } = convert(file, input).saves;
      const id = newEntryId(file);
      refuseNamesakes(file, kind, [{ id, name }]);
      saveEntry(file, kind, contentSchemas[kind].parse({ ...entry, id, name }));
      return done(`Convert ${name}`, { kind, id });
    },
  }),
};
