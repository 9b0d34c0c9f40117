import type { Fitting } from '#shared/content/vehicles.ts';
import type { Review } from '#shared/sheet.ts';
import { counted, listed } from '#shared/wording.ts';
import { hasRating, ratingOf, weaponsOf, type Machine } from '../../vehicles/machine.ts';
import type { Post } from '../../vehicles/vehicle-rules.ts';

const CLASSES = ['scout', 'gunship', 'transport'];
/** Door guns that an aircraft other than a transport may carry. */
const DOOR_GUN_LIMIT = 2;

export function isDoorGun({ stats }: Fitting): boolean {
  return stats.doorGun === true;
}

export function spacesOf({ stats }: Fitting): number {
  return typeof stats.spaces === 'number' ? stats.spaces : 0;
}

/** A door gun goes in a door mount for nothing. With none free it takes a space, though never on a transport. */
export function reviewDesign(machine: Machine): Review {
  if (!hasRating(machine, 'spaces')) return { budgets: [], problems: [] };
  const fittings = weaponsOf(machine).map(({ fitting }) => fitting);
  const doorGuns = fittings.filter(isDoorGun).length;
  const mounts = ratingOf(machine, 'doorMounts');
  const limit = machine.model.stats.class === 'transport' ? mounts : Math.max(mounts, DOOR_GUN_LIMIT);
  const spaces = ratingOf(machine, 'spaces');
  const used = fittings
    .filter((fitting) => !isDoorGun(fitting))
    .reduce((sum, fitting) => sum + spacesOf(fitting), Math.max(0, doorGuns - mounts));

  const problems = [];
  if (used > spaces)
    problems.push(`The weapons need ${counted(used, 'space')}, and this aircraft has ${spaces}.`);
  if (doorGuns > limit)
    problems.push(`That is ${counted(doorGuns, 'door gun')}, and this aircraft takes ${limit}.`);
  return {
    budgets: [
      { name: 'Weapon spaces', spent: used, total: spaces, text: `${used} of ${spaces}` },
      { name: 'Door guns', spent: doorGuns, total: limit, text: `${doorGuns} of ${limit}` },
    ],
    problems,
  };
}

/** A flight has one aircraft of each class before it has two of any. */
export function flightWarnings(machines: Machine[]): string[] {
  const flying = (name: string): number => machines.filter(({ model }) => model.stats.class === name).length;
  const doubled = CLASSES.filter((name) => flying(name) > 1).map((name) => counted(flying(name), name));
  const missing = CLASSES.filter((name) => flying(name) === 0).map((name) => `no ${name}`);
  if (doubled.length === 0 || missing.length === 0) return [];
  return [
    `The flight has ${listed(doubled)} but ${listed(missing)}. It should have one of each class before it has two of any.`,
  ];
}

const POSTS = [
  { id: 'coPilots', name: 'Co-pilot', templateId: 'named-npc' },
  { id: 'operators', name: 'Operator', templateId: 'named-npc' },
  { id: 'chiefs', name: 'Crew chiefs', templateId: 'crew-chief' },
  { id: 'leaders', name: 'Troop leaders', templateId: 'troop-leader' },
  { id: 'troops', name: 'Troops', templateId: 'troop' },
];

export function posts(machine: Machine): Post[] {
  return POSTS.map((post) => ({ ...post, places: ratingOf(machine, post.id) })).filter(
    ({ places }) => places > 0,
  );
}
