import { fittedSchema, type VehicleModel } from '#shared/content/vehicles.ts';
import { parseCode, toPips } from '#shared/dice/code.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { MOST_FITTINGS, type Mount, type Vehicle } from '#shared/vehicles.ts';
import { mountsOf, ratingOf, ratingParts, type Mounted } from '#main/rules/vehicles/machine.ts';
import type { RatingField } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { newEntryId, saveEntry } from '../homebrew/homebrew.ts';
import { refuseNamesakes } from '../homebrew/namesakes.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf } from '../ruleset.ts';
import { nextMountId } from './loadouts.ts';
import { reviewOf } from './vehicle-sheet.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

const HIGHEST = { dice: 300, number: 10_000 };

export function mountOf(file: CampaignFile, vehicle: Vehicle, mountId: Id): Mounted {
  const mount = machineFor(file, vehicle).mounts.find(({ id }) => id === mountId);
  if (!mount) throw new Refusal(`That is no longer fitted to ${vehicle.name}.`);
  return mount;
}

export function changeMount(
  file: CampaignFile,
  vehicle: Vehicle,
  mountId: Id,
  changes: Partial<Mount>,
): void {
  const mounts = vehicle.mounts.map((mount) => (mount.id === mountId ? { ...mount, ...changes } : mount));
  vehicles.update(file, vehicle.id, { mounts });
}

/** The building rules that a change breaks, leaving out any that were broken in just that way already. */
export function newProblems(file: CampaignFile, before: Vehicle, after: Vehicle): string[] {
  const known = reviewOf(file, before).problems;
  return reviewOf(file, after).problems.filter((problem) => !known.includes(problem));
}

export function withFitting(vehicle: Vehicle, fittingId: string): Vehicle {
  return { ...vehicle, mounts: [...vehicle.mounts, ...mountsOf([{ fittingId }], nextMountId(vehicle))] };
}

export function refit(
  file: CampaignFile,
  before: Vehicle,
  after: Vehicle,
  override: string | undefined,
): void {
  if (after.mounts.length > MOST_FITTINGS)
    throw new Refusal(`A vehicle carries at most ${MOST_FITTINGS} weapons and systems.`);
  enforce(file, before.id, newProblems(file, before, after), override);
  vehicles.update(file, before.id, { mounts: after.mounts });
}

/** Never refused for its weapons, so that a player can try each type and see what would have to go. */
export function choose(file: CampaignFile, vehicle: Vehicle, picked: Record<string, string>): Vehicle {
  const { model } = machineFor(file, vehicle);
  for (const [choiceId, optionId] of Object.entries(picked)) {
    const choice = model.choices.find(({ id }) => id === choiceId);
    if (!choice) throw new Refusal(`${model.name} has no choice of "${choiceId}".`);
    if (!choice.options.some(({ id }) => id === optionId)) {
      throw new Refusal(
        `${model.name}’s ${choiceId} can be ${choice.options.map(({ id }) => id).join(', ')}.`,
      );
    }
  }
  return vehicles.update(file, vehicle.id, { choices: { ...vehicle.choices, ...picked } });
}

/** Changes the class and keeps the weapons. A vehicle still named for its old class is renamed. */
export function remodel(file: CampaignFile, vehicle: Vehicle, modelId: string): Vehicle {
  const model = entryOf(file, 'vehicles', modelId);
  const name = vehicle.name === machineFor(file, vehicle).model.name ? model.name : vehicle.name;
  return vehicles.update(file, vehicle.id, { modelId, name });
}

function parseRating({ name, kind, unit = '' }: RatingField, text: string): number {
  const bare = text.replace(unit.trim(), '').trim().replace(',', '.');
  // Only a distance can be a fraction.
  if (kind === 'number' && !(unit ? /^\d+(\.\d+)?$/ : /^\d+$/).test(bare))
    throw new Refusal(`${name} is a number such as 4, not "${text}".`);
  const value = kind === 'dice' ? toPips(parseCode(bare)) : Number(bare);
  if (value < 0 || value > HIGHEST[kind])
    throw new Refusal(`${name} runs from ${kind === 'dice' ? '0D to 100D' : '0 to 10,000'}.`);
  return value;
}

/** Sets a rating as it is written on paper. Blank text puts it back as designed. Returns the rating's name. */
export function customise(file: CampaignFile, vehicle: Vehicle, ratingId: string, text: string): string {
  const { fields } = vehicleRulesOf(file);
  const field = fields.find(({ id }) => id === ratingId);
  if (!field) throw new Refusal(`A vehicle’s ratings are ${fields.map(({ id }) => id).join(', ')}.`);
  const customised = Object.fromEntries(Object.entries(vehicle.customised).filter(([id]) => id !== ratingId));
  if (text.trim()) {
    const stock = machineFor(file, { ...vehicle, customised });
    const change = parseRating(field, text) - ratingOf(stock, ratingId);
    if (change !== 0 || ratingParts(stock, ratingId).length === 0) customised[ratingId] = change;
  }
  vehicles.update(file, vehicle.id, { customised });
  return field.name;
}

/** Puts a vehicle in the library as it is now built. */
export function saveDesign(file: CampaignFile, vehicle: Vehicle, name: string): VehicleModel {
  const machine = machineFor(file, vehicle);
  const { model } = machine;
  const ratings = { ...model.ratings };
  for (const [id, change] of Object.entries(vehicle.customised)) ratings[id] = (ratings[id] ?? 0) + change;
  // The first option is the default, so the ones picked go first.
  const choices = model.choices.map((choice) => ({
    ...choice,
    options: choice.options.toSorted(
      (a, b) => Number(b.id === vehicle.choices[choice.id]) - Number(a.id === vehicle.choices[choice.id]),
    ),
  }));
  const design = {
    ...model,
    id: newEntryId(file),
    name,
    group: 'Your designs',
    summary: '',
    withdrawn: false,
    ratings,
    choices,
    fitted: fittedSchema.array().parse(vehicle.mounts),
  };
  refuseNamesakes(file, 'vehicles', [design]);
  saveEntry(file, 'vehicles', design);
  return design;
}
