import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { ContentKind, EntryOf } from '#shared/content/index.ts';
import type { Kit, Opening } from '#shared/content/people.ts';
import { Refusal } from '#shared/refusal.ts';
import { MOST_FITTINGS } from '#shared/vehicles.ts';
import { findRating } from '#main/rules/ratings.ts';
import {
  machineOf,
  mountsOf,
  stockState,
  weaponsOf,
  type VehicleState,
} from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { strangerWith } from '../characters/person.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { checkTable } from '../tables/tables.ts';
import { vehicleRulesOf } from '../vehicles/vehicles.ts';
import { hasSkills } from './shelves.ts';
import { shippedEntry } from './shipped.ts';

function blankBuild(file: CampaignFile): Build {
  return rulesOf(file).people.startingBuild(null);
}

/** Works out the sheet of someone made of these, which throws if any part is missing or unusable. */
export function tryPerson(file: CampaignFile, build: Build, kit: Kit = [], opening: Opening = {}): void {
  const { content, people } = rulesOf(file);
  for (const id of [...Object.keys(build.ratings), ...build.writeIns.flatMap(({ parent }) => parent ?? [])]) {
    if (!findRating(content, build, id)) entryOf(file, 'ratings', id);
  }
  for (const { id } of build.features) entryOf(file, 'features', id);
  if (build.templateId !== null) entryOf(file, 'templates', build.templateId);
  for (const id of Object.keys(opening)) currencyOf(file, id);
  const person = { name: '', kind: 'pc' as const, ...strangerWith(file, build, kit) };
  people.sheet(person);
  people.review(person);
}

function tryVehicle(file: CampaignFile, state: VehicleState): void {
  if (state.mounts.length > MOST_FITTINGS)
    throw new Refusal(`A vehicle carries at most ${MOST_FITTINGS} weapons and systems.`);
  const rules = vehicleRulesOf(file);
  const machine = machineOf(rulesOf(file).content, state);
  const nobody = { pilot: null, at: () => [] };
  rules.stats(machine);
  rules.rolls(machine, nobody);
  rules.tracks(machine);
  rules.posts(machine);
  for (const weapon of weaponsOf(machine)) rules.weaponCells(machine, weapon, nobody);
}

const trials: { [Kind in ContentKind]?: (file: CampaignFile, entry: EntryOf<Kind>) => void } = {
  ratings(file, { id, parent, withdrawn }) {
    const rules = rulesOf(file);
    if (!hasSkills(rules) && (withdrawn || !shippedEntry(file, 'ratings', id))) {
      throw new Refusal(`${rules.game.name} has a fixed set of stats, which can only be renamed.`);
    }
    const hasChildren = (): boolean =>
      [...rules.content.ratings.values()].some((other) => other.parent === id);
    if (parent !== null && (entryOf(file, 'ratings', parent).parent !== null || hasChildren())) {
      throw new Refusal('A skill stands under an attribute, never under another skill.');
    }
  },
  features: (file, { id }) =>
    tryPerson(file, { ...blankBuild(file), features: [{ id, subject: '', rank: 1 }] }),
  templates(file, { id, ratings, kit, opening, vehicle }) {
    if (vehicle) {
      entryOf(file, 'vehicles', vehicle.modelId);
      for (const fittingId of vehicle.fittings) entryOf(file, 'fittings', fittingId);
    }
    const { people } = rulesOf(file);
    const build = people.startingBuild(id);
    tryPerson(file, { ...build, ratings: { ...ratings, ...build.ratings } }, kit, opening);
    const npc = people.quickNpc({ templateId: id, best: [], fair: [], leader: null }, () => 0.5);
    tryPerson(file, npc.build, npc.kit);
  },
  people: (file, { build, kit, opening }) => tryPerson(file, build, kit, opening),
  items(file, item) {
    rulesOf(file).equipment.statsSchema.parse(item.stats);
    tryPerson(file, blankBuild(file), [{ itemId: item.id, quantity: 1, worn: item.wearable }]);
  },
  vehicles: (file, model) => tryVehicle(file, stockState(model)),
  fittings(file, fitting) {
    vehicleRulesOf(file).describe(fitting);
    tryVehicle(file, { ...stockState(null), mounts: mountsOf([{ fittingId: fitting.id }]) });
  },
  tables: (_file, table) => checkTable(table),
};

/** Runs the rules over something that is about to be kept, and names it if they cannot use it. */
function refusingUnusable(name: string, trial: () => void): void {
  try {
    trial();
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue)
      throw new Refusal(`${name} needs a usable value for "${issue.path.join('.')}" (${issue.message}).`);
    throw error instanceof Refusal ? new Refusal(`${name} cannot be used. ${error.message}`) : error;
  }
}

/** Refuses an entry that has just been saved, if a sheet that used it could not be worked out. */
export function checkEntry<Kind extends ContentKind>(file: CampaignFile, kind: Kind, id: string): void {
  const entry = entryOf(file, kind, id);
  refusingUnusable(entry.name, () => trials[kind]?.(file, entry));
}
