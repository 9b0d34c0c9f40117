import type { HeldFeature } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { onOffer } from '#shared/content/entry.ts';
import type { Feature, Opening, Template } from '#shared/content/people.ts';
import type { Review, Sheet } from '#shared/sheet.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { itemLabel } from '../equipment/possessions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { templateKit } from './creation.ts';
import { vehicleChoice, vehicleLines, type VehicleChoice } from './kit-vehicle.ts';
import { advancesOf, draftPerson, writeInsUnder } from './person.ts';
import { draftProblems, openingDue } from './rebuilding.ts';
import { suggestedBy } from './suggestions.ts';

export interface BuilderView {
  kind: Character['kind'];
  templateId: string | null;
  held: HeldFeature[];
  guide: string;
  sheet: Sheet;
  /** Null for a veteran, to whom the creation rules do not apply. */
  review: Review | null;
  /** For each rating that creation can move: the steps that it would have, one move down or up. */
  moves: Record<string, { lower: number | null; raise: number | null }>;
  /** What each stat is for, in games that say. */
  hints: Record<string, string>;
  writeInsUnder: Record<string, string>;
  features: (Feature & { price: string })[];
  /** The names of the ratings that the template suggests. */
  suggested: string[];
  kit: string[];
  vehicle: VehicleChoice | null;
  opening: Opening;
  /** The advances that will go on top of a rebuild. Null when they are being made for the first time. */
  bought: string[] | null;
}

function kitNames(file: CampaignFile, kit: Template['kit']): string[] {
  return kit.map((entry) => itemLabel(file, entry));
}

function suggestedNames(file: CampaignFile, templateId: string | null): string[] {
  return [...new Set(suggestedBy(file, templateId))].map((id) => entryOf(file, 'ratings', id).name);
}

/** All that the builder shows for a draft. */
export function builderView(file: CampaignFile, character: Character): BuilderView {
  const { people, content } = rulesOf(file);
  const person = draftPerson(file, character);
  const { build } = person;
  const opening = openingDue(file, character);
  const moves = [...content.ratings.values(), ...build.writeIns].flatMap(({ id }) => {
    const range = people.creationRange(person, id);
    if (!range) return [];
    const steps = build.ratings[id] ?? 0;
    const lower = steps > range.min ? Math.max(range.min, steps - range.step) : null;
    return [[id, { lower, raise: steps + range.step <= range.max ? steps + range.step : null }] as const];
  });
  return {
    kind: character.kind,
    templateId: build.templateId,
    held: build.features,
    guide: people.creationGuide,
    sheet: people.sheet(person),
    review: character.veteran
      ? null
      : { ...people.review(person), problems: draftProblems(file, character, opening) },
    moves: Object.fromEntries(moves),
    hints: Object.fromEntries(
      [...content.ratings.values()].filter(({ parent }) => !parent).map(({ id, summary }) => [id, summary]),
    ),
    writeInsUnder: writeInsUnder(file, build),
    features: [...content.features.values()]
      .filter(
        ({ id, withdrawn, npcOnly }) =>
          build.features.some((held) => held.id === id) ||
          !(withdrawn || (npcOnly && character.kind === 'pc')),
      )
      .map((feature) => ({ ...feature, price: people.creationPrice(feature.id) })),
    suggested: suggestedNames(file, build.templateId),
    kit: [...kitNames(file, templateKit(file, build)), ...vehicleLines(file, build.templateId)],
    vehicle: vehicleChoice(file, character),
    opening,
    bought: character.rebuilding && advancesOf(file, character.id).map(({ label }) => label),
  };
}

export interface TemplateView extends Pick<
  Template,
  'id' | 'name' | 'summary' | 'kinds' | 'inferred' | 'opening'
> {
  ratings: Record<string, { value: number; text: string }>;
  suggested: string[];
  kit: string[];
}

/** The game's templates side by side, under the ratings that any of them sets. */
export function compareTemplates(file: CampaignFile): {
  columns: { id: string; name: string }[];
  templates: TemplateView[];
} {
  const { people, content } = rulesOf(file);
  const templates = onOffer(content.templates);
  const columns = [...content.ratings.values()].filter(
    ({ id, parent }) => parent === null && new Set(templates.map(({ ratings }) => ratings[id])).size > 1,
  );
  return {
    columns: columns.map(({ id, name }) => ({ id, name })),
    templates: templates.map(({ id, name, summary, kinds, inferred, opening, ratings, kit }) => ({
      id,
      name,
      summary,
      kinds,
      inferred,
      opening,
      ratings: Object.fromEntries(
        Object.entries(ratings).map(([key, value]) => [key, { value, text: people.formatRating(value) }]),
      ),
      suggested: suggestedNames(file, id),
      kit: [...kitNames(file, kit), ...vehicleLines(file, id)],
    })),
  };
}
