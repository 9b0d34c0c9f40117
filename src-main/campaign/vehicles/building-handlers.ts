import { z } from 'zod';
import { onOffer } from '#shared/content/entry.ts';
import { rounds, systemRating } from '#shared/content/vehicles.ts';
import { id, key, line, override } from '#shared/fields.ts';
import { ammunitionOf, chosenOptions, hasRating, ratingOf } from '#main/rules/vehicles/machine.ts';
import { formatRating } from '#main/rules/vehicles/plain.ts';
import { command, done, query } from '../endpoint.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import {
  changeMount,
  choose,
  customise,
  mountOf,
  newProblems,
  refit,
  remodel,
  withFitting,
} from './building.ts';
import { designOf } from './vehicle-sheet.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

/** What a vehicle is made of: its class, options, ratings and fittings. */
export const buildingHandlers = {
  'vehicles/builder': query({
    summary: 'Gives the choices, ratings and fittings open to a vehicle, and why any would not fit.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const vehicle = vehicles.get(file, id);
      const { content } = rulesOf(file);
      const rules = vehicleRulesOf(file);
      const machine = machineFor(file, vehicle);
      const { model } = machine;
      const chosen = chosenOptions(machine);
      const classes = [...content.vehicles.values()].filter(
        (each) => each.group === model.group && each.choices.length > 0 && !each.homebrew,
      );
      return {
        modelId: model.id,
        classes: classes.map(({ id, name, summary }) => ({ id, name, hint: summary })),
        choices: model.choices.map(({ id, name, options }, at) => ({
          id,
          name,
          chosen: chosen[at]?.id,
          options: options.map(({ id, name, summary }) => ({ id, name, hint: summary })),
        })),
        ratings: rules.fields.map((field) => ({
          id: field.id,
          name: field.name,
          text: hasRating(machine, field.id) ? formatRating(field, ratingOf(machine, field.id)) : '',
          customised: field.id in vehicle.customised,
        })),
        mounts: machine.mounts.map((mount) => ({
          id: mount.id,
          name: mount.fitting.name,
          text: rules.describe(mount.fitting) || mount.fitting.summary,
          rounds: ammunitionOf(mount)?.full ?? null,
          rating: mount.rating ?? mount.fitting.rating,
        })),
        catalog: onOffer(content.fittings).map((fitting) => ({
          id: fitting.id,
          name: fitting.name,
          category: fitting.category,
          text: rules.describe(fitting) || fitting.summary,
          inferred: fitting.inferred,
          homebrew: fitting.homebrew,
          problem: newProblems(file, vehicle, withFitting(vehicle, fitting.id)).join(' '),
        })),
      };
    },
  }),

  'vehicles/choose': command({
    summary: 'Changes a vehicle’s class, or its choices: {"type": "b"}. Its weapons stay.',
    input: z.strictObject({ id, modelId: key.optional(), choices: z.record(key, key).default({}) }),
    run(file, { id, modelId, choices }) {
      const before = vehicles.get(file, id);
      const vehicle = choose(file, modelId ? remodel(file, before, modelId) : before, choices);
      return done(`Rebuild ${before.name} as ${designOf(machineFor(file, vehicle))}`);
    },
  }),

  'vehicles/customise': command({
    summary: 'Sets one of a vehicle’s ratings, as written on paper. Blank text puts it back as designed.',
    input: z.strictObject({ id, ratingId: key, text: line }),
    run(file, { id, ratingId, text }) {
      const vehicle = vehicles.get(file, id);
      return done(`Customise ${vehicle.name}’s ${customise(file, vehicle, ratingId, text)}`);
    },
  }),

  'vehicles/fit': command({
    summary: 'Fits a weapon or system, if there is room.',
    input: z.strictObject({ id, fittingId: key, override }),
    run(file, { id, fittingId, override }) {
      const vehicle = vehicles.get(file, id);
      const fitting = entryOf(file, 'fittings', fittingId);
      refit(file, vehicle, withFitting(vehicle, fittingId), override);
      return done(`Fit ${fitting.name} to ${vehicle.name}`);
    },
  }),

  'vehicles/adjustFitting': command({
    summary: 'Changes a fitted weapon’s full load, or a fitted system’s rating.',
    input: z.strictObject({
      id,
      mountId: id,
      changes: z.strictObject({ rounds, rating: systemRating }).partial(),
    }),
    run(file, { id, mountId, changes }) {
      const vehicle = vehicles.get(file, id);
      const { fitting } = mountOf(file, vehicle, mountId);
      changeMount(file, vehicle, mountId, changes);
      return done(`Adjust ${vehicle.name}’s ${fitting.name}`, null, `${id}:${mountId}:adjust`);
    },
  }),

  'vehicles/unfit': command({
    summary: 'Takes a weapon or system off a vehicle.',
    input: z.strictObject({ id, mountId: id }),
    run(file, { id, mountId }) {
      const vehicle = vehicles.get(file, id);
      const { fitting } = mountOf(file, vehicle, mountId);
      vehicles.update(file, id, { mounts: vehicle.mounts.filter((mount) => mount.id !== mountId) });
      return done(`Take ${fitting.name} off ${vehicle.name}`);
    },
  }),
};
