import { itemSchema, type Item } from '#shared/content/items.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { saveEntry } from '../homebrew/homebrew.ts';
import { refuseNamesakes } from '../homebrew/namesakes.ts';
import { originOf, type EntryOrigin } from '../homebrew/shipped.ts';
import { rulesOf } from '../ruleset.ts';
import { withStatValues, type StatValues } from './stat-fields.ts';

export interface CatalogItem extends Omit<Item, 'stats' | 'homebrew'> {
  /** Its numbers, in the game's words. */
  numbers: string;
  origin: EntryOrigin;
}

export function catalogItem(file: CampaignFile, item: Item): CatalogItem {
  const { stats, homebrew, ...shown } = item;
  return {
    ...shown,
    numbers: rulesOf(file).equipment.describe(item),
    origin: originOf(file, 'items', item),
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
  refuseNamesakes(file, 'items', [item]);
  saveEntry(file, 'items', item);
  return item;
}
