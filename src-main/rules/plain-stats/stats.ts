import { buildSchema, type Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Template } from '#shared/content/people.ts';
import { formatPips } from '#shared/dice/code.ts';
import type { Modifier, Pool } from '#shared/dice/pool.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RatingGroup } from '#shared/sheet.ts';
import type { PeopleRules } from '../people.ts';

/** The lowest and highest that a stat may be. */
export type StatLimits = (ratingId: string) => { min: number; max: number };

export function statOf(build: Build, ratingId: string): number {
  return build.ratings[ratingId] ?? 0;
}

/** A modifier that counts dice. */
export function dice(label: string, count: number): Modifier {
  return { label, dice: count, pips: 0 };
}

/** A character with no template counts as the game's first. */
export function templateOf(content: Content, templateId: string | null): Template {
  const template = content.templates.get(templateId ?? '') ?? content.templates.values().next().value;
  if (!template) throw new Error('The game has no templates.');
  return template;
}

/** `PeopleRules` for characters that are a few whole numbers, with no points to spend. A game replaces what differs. */
export function plainStats(
  content: Content,
  limits: StatLimits,
): Omit<PeopleRules, 'bioFields' | 'tracks' | 'creationGuide' | 'quickNpc' | 'sheet'> {
  return {
    writeInUnder: () => null,
    formatRating: String,
    parseRating(text) {
      if (!/^\d{1,2}$/.test(text.trim())) throw new Refusal(`"${text}" is not a whole number such as 4.`);
      return Number(text);
    },
    startingBuild(templateId) {
      const template = templateOf(content, templateId);
      const ratings = [...content.ratings.keys()].map((id) => [id, template.ratings[id] ?? limits(id).min]);
      return buildSchema.parse({ templateId: template.id, ratings: Object.fromEntries(ratings) });
    },
    creationRange: (_person, ratingId) =>
      content.ratings.has(ratingId) ? { step: 1, ...limits(ratingId) } : null,
    creationPrice: () => 'free',
    review: ({ build }) => ({ budgets: [], problems: statsOutOfRange(content, build, limits) }),
    opening: ({ build }) => templateOf(content, build.templateId).opening,
    offer: () => null,
  };
}

export function statsOutOfRange(content: Content, build: Build, limits: StatLimits): string[] {
  return [...content.ratings.values()].flatMap(({ id, name }) => {
    const { min, max } = limits(id);
    const value = statOf(build, id);
    return value < min || value > max ? [`${name} is ${value}, but runs from ${min} to ${max}.`] : [];
  });
}

export function statGroup(
  content: Content,
  build: Build,
  poolOf: (ratingId: string, name: string) => Pool | null,
): RatingGroup {
  const lines = [...content.ratings.values()].map(({ id, name }) => ({
    id,
    name,
    value: statOf(build, id),
    text: String(statOf(build, id)),
    trained: statOf(build, id) > 0,
    writeIn: false,
    specialisation: false,
    pool: poolOf(id, name),
  }));
  // A character brought from a D6 book keeps its dice codes, which this game records and cannot roll.
  const written = build.writeIns.map(({ id, name }) => {
    const value = statOf(build, id);
    return {
      id,
      name,
      value,
      text: formatPips(value),
      trained: true,
      writeIn: true,
      specialisation: false,
      pool: null,
    };
  });
  return { name: 'Stats', head: null, lines: [...lines, ...written] };
}
