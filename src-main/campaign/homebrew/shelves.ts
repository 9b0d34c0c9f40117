import type { Entry } from '#shared/content/entry.ts';
import type { ContentKind } from '#shared/content/index.ts';
import type { Shelf } from '#shared/homebrew.ts';
import { dotted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf, type CampaignRules } from '../ruleset.ts';
import { vehicleRulesOf } from '../vehicles/vehicles.ts';
import { originOf, type EntryOrigin } from './shipped.ts';

export function kindOf(shelf: Shelf): ContentKind {
  return shelf === 'attributes' || shelf === 'skills' ? 'ratings' : shelf;
}

/** A game whose characters are a fixed few numbers has rules for just those, so they can only be renamed. */
export function hasSkills({ content }: CampaignRules): boolean {
  return [...content.ratings.values()].some(({ parent }) => parent !== null);
}

/** A shelf's entries, each with what tells it apart at a glance. */
function described(file: CampaignFile, shelf: Shelf): [Entry, string][] {
  const { content, equipment, people } = rulesOf(file);
  const each = <Kind extends Entry>(entries: ReadonlyMap<string, Kind>, say: (entry: Kind) => string) =>
    [...entries.values()].map((entry): [Kind, string] => [entry, say(entry)]);
  const ratings = each(content.ratings, ({ parent }) => content.ratings.get(parent ?? '')?.name ?? '');
  const rated = (id: string, steps: number): string | false =>
    content.ratings.get(id)?.parent === null &&
    `${content.ratings.get(id)?.name} ${people.formatRating(steps)}`;
  return {
    attributes: () => ratings.filter(([{ parent }]) => parent === null),
    skills: () => ratings.filter(([{ parent }]) => parent !== null),
    features: () => each(content.features, ({ group }) => group),
    templates: () =>
      each(content.templates, (entry) =>
        dotted(Object.entries(entry.ratings).map(([id, steps]) => rated(id, steps))),
      ),
    people: () => each(content.people, ({ group }) => group),
    items: () => each(content.items, (item) => dotted([item.category, equipment.describe(item)])),
    vehicles: () => each(content.vehicles, ({ group }) => group),
    fittings: () =>
      each(content.fittings, (fitting) =>
        dotted([fitting.category, fitting.kind === 'weapon' && vehicleRulesOf(file).describe(fitting)]),
      ),
    supports: () => each(content.supports, () => ''),
    tables: () => each(content.tables, ({ group, dice }) => dotted([group, dice])),
  }[shelf]();
}

export interface ShelfLine extends Pick<Entry, 'id' | 'name' | 'summary' | 'withdrawn'> {
  detail: string;
  origin: EntryOrigin;
}

export function linesOf(file: CampaignFile, shelf: Shelf): ShelfLine[] {
  return described(file, shelf).map(([entry, detail]) => {
    const { id, name, summary, withdrawn } = entry;
    return { id, name, summary, withdrawn, detail, origin: originOf(file, kindOf(shelf), entry) };
  });
}
