import { itemSchema, type Item } from '#shared/content/items.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { builtInEntries } from '../homebrew/built-in.ts';
import { saveEntry } from '../homebrew/homebrew.ts';
import { rulesOf } from '../ruleset.ts';
import { withStatValues, type StatValues } from './stat-fields.ts';

export interface CatalogItem extends Omit<Item, 'stats' | 'homebrew'> {
  /** Its numbers, in the game's words. */
  numbers: string;
  /** As the game ships it, changed by the GM, or wholly the GM's. */
  origin: 'game' | 'changed' | 'own';
}

export function shippedItem(file: CampaignFile, itemId: string): Item | undefined {
  return builtInEntries(rulesOf(file).game.id, 'items').find(({ id }) => id === itemId);
}

export function catalogItem(file: CampaignFile, item: Item): CatalogItem {
  const { stats, homebrew, ...shown } = item;
  return {
    ...shown,
    numbers: rulesOf(file).equipment.describe({ ...shown, stats, homebrew }),
    origin: !homebrew ? 'game' : shippedItem(file, item.id) ? 'changed' : 'own',
  };
}

/** Every item, by category in the order that the game lists them. */
export function catalogOf(file: CampaignFile): CatalogItem[] {
  const items = [...rulesOf(file).content.items.values()].map((item) => catalogItem(file, item));
  return [...Map.groupBy(items, ({ category }) => category).values()].flat();
}

/** Saves an item of the GM's own, or a change to one of the game's, once the game accepts its numbers. */
export function saveItem(file: CampaignFile, fields: object, values: StatValues = {}): Item {
  const { statFields, statsSchema } = rulesOf(file).equipment;
  const plain = itemSchema.parse(fields);
  const item = { ...plain, stats: withStatValues(statFields, plain.stats, values) };
  const [issue] = statsSchema.safeParse(item.stats).error?.issues ?? [];
  if (issue) {
    const path = issue.path.join('.');
    const field = statFields.find(({ id }) => id === path)?.name ?? path;
    throw new Refusal(`${item.name} needs a usable value for "${field}" (${issue.message}).`);
  }
  saveEntry(file, 'items', item);
  return item;
}
