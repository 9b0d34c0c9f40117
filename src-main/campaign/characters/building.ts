import type { Build, HeldFeature } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { sameName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { findRating, ratingValue, type RatingName } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { newEntryId } from '../homebrew/homebrew.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { characters } from './characters.ts';

export function draftOf(file: CampaignFile, id: Id): Character {
  const character = characters.get(file, id);
  if (!character.draft)
    throw new Refusal(`${character.name} is finished. Rebuild them to change how they were made.`);
  return character;
}

export function ratingOf(file: CampaignFile, build: Build, id: string): RatingName {
  const rating = findRating(rulesOf(file).content, build, id);
  if (!rating) throw new Refusal(`This character has no rating "${id}".`);
  return rating;
}

export function without<Value>(record: Record<string, Value>, id: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));
}

/** A skill that is taken back to its attribute is untrained again. */
export function withSteps(file: CampaignFile, build: Build, id: string, steps: number): Build {
  const untrained = steps === 0 && ratingOf(file, build, id).parent !== null;
  return { ...build, ratings: untrained ? without(build.ratings, id) : { ...build.ratings, [id]: steps } };
}

/**
 * Sets a whole rating as it is written on paper; empty text makes a skill untrained. The trained ratings
 * under it were copied from the same paper, so they keep their totals.
 */
export function withRating(file: CampaignFile, build: Build, id: string, text: string): Build {
  const { content, people } = rulesOf(file);
  const { parent } = ratingOf(file, build, id);
  const ratings =
    parent !== null && text.trim() === ''
      ? without(build.ratings, id)
      : { ...build.ratings, [id]: people.parseRating(text) - ratingValue(content, build, parent) };
  const changed = { ...build, ratings };
  // Skills first, so that a specialisation is measured against its skill's final value.
  const others = Object.keys(ratings).filter((other) => other !== id);
  for (const other of others.sort(
    (a, b) => Number(content.ratings.has(b)) - Number(content.ratings.has(a)),
  )) {
    ratings[other] =
      (ratings[other] ?? 0) + ratingValue(content, build, other) - ratingValue(content, changed, other);
  }
  return changed;
}

/** Another template, with the choices that still make sense: skill dice, write-ins and features. */
export function withTemplate(file: CampaignFile, build: Build, templateId: string | null): Build {
  const { people } = rulesOf(file);
  if (templateId !== null) entryOf(file, 'templates', templateId);
  const [before, after] = [people.startingBuild(build.templateId), people.startingBuild(templateId)];
  const chosen = Object.entries(build.ratings).filter(([id, steps]) => steps !== before.ratings[id]);
  const features = build.features.filter(
    ({ id }) => ![...before.features, ...after.features].some((free) => free.id === id),
  );
  return {
    ...build,
    templateId: after.templateId,
    modelId: after.templateId === build.templateId ? build.modelId : undefined,
    ratings: { ...after.ratings, ...Object.fromEntries(chosen) },
    features: [...after.features, ...features],
  };
}

export function withWriteIn(
  file: CampaignFile,
  build: Build,
  name: string,
  parent: string,
): { build: Build; id: string } {
  const { content, people } = rulesOf(file);
  const under = ratingOf(file, build, parent);
  if (!people.writeInUnder(build, parent))
    throw new Refusal(`Nothing can be written in under ${under.name}.`);
  const taken = [...content.ratings.values(), ...build.writeIns].find(
    (rating) => rating.parent === parent && sameName(rating.name, name),
  );
  if (taken) throw new Refusal(`${under.name} already has ${taken.name}.`);
  const id = newEntryId(file);
  return { id, build: { ...build, writeIns: [...build.writeIns, { id, name, parent }] } };
}

/** Rank 0 takes the feature away. */
export function withFeature(file: CampaignFile, build: Build, held: HeldFeature): Build {
  const feature = entryOf(file, 'features', held.id);
  if (held.rank > 0 && feature.subjectPrompt && !held.subject) {
    throw new Refusal(`${feature.name} needs a subject. ${feature.subjectPrompt}`);
  }
  const at = build.features.findIndex(({ id, subject }) => id === held.id && subject === held.subject);
  const features = at < 0 ? [...build.features, held] : build.features.with(at, held);
  return { ...build, features: features.filter(({ rank }) => rank > 0) };
}
