import type { Item } from '#shared/content/items.ts';
import type { Kit } from '#shared/content/people.ts';
import type { Id } from '#shared/fields.ts';
import { foldName, sameName } from '#shared/names.ts';
import { sumOf } from '#shared/numbers.ts';
import { gain, loseItem } from '#main/campaign/equipment/moves.ts';
import { giveKit, possessionsOf, takeOwned } from '#main/campaign/equipment/possessions.ts';
import { entryOf } from '#main/campaign/ruleset.ts';
import { gearAfter } from '#main/campaign/standings/past-gear.ts';
import { fingerprint } from '#main/print/printed.ts';
import { putEntry } from '../entries.ts';
import { itemFields } from '../equipment/save-items.ts';
import { nameFinder, type ImportJob } from '../importer.ts';
import type { Stated } from '../memory.ts';
import type { GearDraft } from './draft.ts';
import type { Restating } from './restating.ts';

const CARRIED = 'Carried';

export interface Carried extends GearDraft {
  item: Item;
  remarks: string[];
}

/** Names a piece of gear by what the file says of it, however many there are. */
function wordingOf(gear: GearDraft): string {
  return `gear:${fingerprint({ ...gear, path: '', line: 0, quantity: 0, item: null, remarks: null })}`;
}

/**
 * Gear that is only named is the catalog's item of that name. Gear with its own numbers becomes an item that
 * is not on sale, shared by all who carry its like. Gear worded as before is the item that it became before.
 */
export function quartermaster(job: ImportJob): (gear: GearDraft, last: Stated) => Carried {
  const { items } = job.rules.content;
  const all = [...items.values()];
  const likeness = ({ name, stats, summary = '', price = null, magazine = null }: Partial<Item>): string =>
    JSON.stringify([name, stats, summary, price, magazine]);
  const alike = new Map(all.map((item) => [likeness(item), item]));
  const onSale = nameFinder(all.filter(({ withdrawn }) => !withdrawn));
  return (gear, last) => {
    const known = items.get(String(last[wordingOf(gear)]));
    if (known) return { ...gear, item: known, remarks: [] };
    const bare =
      !(gear.damage ?? gear.protection ?? gear.description ?? gear.price) &&
      gear.kept.length === 0 &&
      !gear.unknown?.length;
    const { fields, remarks } = itemFields(job, { ...gear, category: CARRIED });
    const item =
      (bare ? onSale(gear.name) : undefined) ??
      alike.get(likeness(fields)) ??
      putEntry(job.file, 'items', { ...fields, withdrawn: true }, undefined).entry;
    alike.set(likeness(item), item);
    return { ...gear, item, remarks };
  };
}

export function kitOf(carried: Carried[]): Kit {
  return carried.map(({ item, quantity, worn }) => ({
    itemId: item.id,
    quantity,
    worn: worn && item.wearable,
  }));
}

/** Gear is counted by its item's name, so that changing its numbers does not make it more gear. */
function byName(carried: Carried[]): Map<string, Carried[]> {
  return Map.groupBy(carried, ({ item }) => `kit:${foldName(item.name)}`);
}

function countOf(some: readonly { quantity: number }[]): number {
  return sumOf(some, ({ quantity }) => quantity);
}

export function statedCounts(carried: Carried[]): Stated {
  return Object.fromEntries([...byName(carried)].map(([name, alike]) => [name, countOf(alike)]));
}

/** The item that each wording became. */
export function statedItems(carried: Carried[]): Stated {
  return Object.fromEntries(carried.map((gear) => [wordingOf(gear), gear.item.id]));
}

function isCalledAs({ id, name }: Item, alike: Carried[]): boolean {
  return alike.some((gear) => gear.item.id === id || sameName(gear.name, name));
}

/** Gear whose numbers have changed takes the place of an earlier import's version of it. */
function exchangeVersions({ job: { file }, last, changes }: Restating, holderId: Id, alike: Carried[]): void {
  const [fresh] = kitOf(alike.filter((gear) => !(wordingOf(gear) in last)));
  if (!fresh) return;
  for (const stack of possessionsOf(file, holderId)) {
    const old = entryOf(file, 'items', stack.itemId);
    const isListed = alike.some(({ item }) => item.id === old.id);
    if (isListed || old.category !== CARRIED || stack.source !== 'owned' || !isCalledAs(old, alike)) continue;
    takeOwned(file, holderId, stack);
    giveKit(file, holderId, [{ ...fresh, quantity: stack.quantity }]);
    changes.push(`${old.name} takes the file’s numbers.`);
  }
}

function bringTo({ job: { file }, changes }: Restating, holderId: Id, alike: Carried[], note: string): void {
  const held = (): ReturnType<typeof possessionsOf> =>
    possessionsOf(file, holderId).filter(({ itemId }) => isCalledAs(entryOf(file, 'items', itemId), alike));
  const [was, wanted] = [countOf(held()), countOf(alike)];
  for (const entry of kitOf(alike)) {
    const listed = countOf(alike.filter(({ item }) => item.id === entry.itemId));
    const has = countOf(held().filter(({ itemId }) => itemId === entry.itemId));
    const quantity = Math.min(listed - has, wanted - countOf(held()));
    if (quantity > 0) gain(file, 'found', { ...entry, holderId, quantity, source: 'owned' }, { note });
  }
  for (const stack of held().filter(({ source }) => source === 'owned')) {
    const quantity = Math.min(stack.quantity, countOf(held()) - wanted);
    if (quantity > 0) loseItem(file, { id: stack.id, quantity, note });
  }
  if (countOf(held()) !== was) changes.push(`${alike[0]?.name} ${was} → ${countOf(held())}.`);
}

/** Brings each count that is news to the file's. What the file does not mention stays. */
export function restateKit(restating: Restating, holderId: Id, carried: Carried[], path: string): void {
  const started = carried.length > 0 ? gearAfter(restating.job.file, holderId, -1) : [];
  for (const [name, alike] of byName(carried)) {
    exchangeVersions(restating, holderId, alike);
    const startedWith = countOf(started.filter(({ item }) => isCalledAs(item, alike)));
    if (restating.isNew(name, countOf(alike), startedWith))
      bringTo(restating, holderId, alike, `from ${path}`.slice(0, 400));
  }
}
