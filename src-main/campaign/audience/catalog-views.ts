import type { Item } from '#shared/content/items.ts';
import type { Feature, Template } from '#shared/content/people.ts';
import type { Currency } from '#shared/currency.ts';
import { timesOver } from '#shared/wording.ts';
import { vehicleLines } from '../characters/kit-vehicle.ts';
import { rulesOf } from '../ruleset.ts';
import { view } from './view.ts';

function isOnOffer({ withdrawn }: { withdrawn: boolean }): boolean {
  return !withdrawn;
}

/** The game's content as players browse it. Homebrew may hold secrets like any other text. */
export const catalogViews = {
  game: view(
    () => true,
    ({ game, people }: ReturnType<typeof rulesOf>, { lines }) =>
      lines({
        name: game.name,
        creationGuide: people.creationGuide,
        bioFields: people.bioFields.map(({ id, name }) => ({ id, name })),
      }),
  ),

  currency: view(
    () => true,
    (currency: Currency, { lines }) => lines(currency),
  ),

  catalogItem: view(isOnOffer, (item: Item, { file, line }) => ({
    name: line(item.name),
    category: line(item.category),
    numbers: line(rulesOf(file).equipment.describe(item)),
    remarks: line(item.summary),
    price: item.price,
    magazine: item.magazine,
    requisition: item.requisition,
  })),

  feature: view(
    (feature: Feature) => isOnOffer(feature) && !feature.npcOnly,
    (feature: Feature, { file, line }) => ({
      name: line(feature.name),
      group: line(feature.group),
      summary: line(feature.summary),
      price: rulesOf(file).people.creationPrice(feature.id),
      needsSubject: feature.subjectPrompt !== null,
    }),
  ),

  template: view(isOnOffer, (template: Template, { file, line, lines }) => {
    const { content, people, currencies } = rulesOf(file);
    const nameOf = (entry?: { name: string }): string => line(entry?.name ?? '');
    return {
      name: line(template.name),
      summary: line(template.summary),
      ratings: Object.entries(template.ratings).map(([id, steps]) => {
        const rating = content.ratings.get(id);
        return { name: nameOf(rating), text: `${rating?.parent ? '+' : ''}${people.formatRating(steps)}` };
      }),
      kit: [
        ...template.kit.map(({ itemId, quantity }) => timesOver(quantity, nameOf(content.items.get(itemId)))),
        ...vehicleLines(file, template.id).map((each) => line(each)),
      ],
      opening: currencies.flatMap((currency) => {
        const amount = template.opening[currency.id];
        return amount ? [{ currency: lines(currency), amount }] : [];
      }),
    };
  }),
};
