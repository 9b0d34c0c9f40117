import type { AdvanceTarget, Build, HeldFeature } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';

export interface RatingName {
  id: string;
  name: string;
  parent: string | null;
}

/** A rating that the game lists, or one that this character wrote in. */
export function findRating(content: Content, build: Build, id: string): RatingName | undefined {
  return content.ratings.get(id) ?? build.writeIns.find((writeIn) => writeIn.id === id);
}

/** A skill stands on its attribute and a specialisation on its skill, so each rises with its parent. */
export function ratingValue(content: Content, build: Build, id: string | null): number {
  let value = 0;
  // Attribute, skill, specialisation: there is no fourth level, and a file cannot make a loop of them.
  for (let at = id, depth = 0; at !== null && depth < 3; depth++) {
    value += build.ratings[at] ?? 0;
    at = findRating(content, build, at)?.parent ?? null;
  }
  return value;
}

function withRanks(features: HeldFeature[], { id, subject }: AdvanceTarget, ranks: number): HeldFeature[] {
  const held = features.find((feature) => feature.id === id && feature.subject === subject);
  const changed = { id, subject, rank: (held?.rank ?? 0) + ranks };
  const all = held
    ? features.map((feature) => (feature === held ? changed : feature))
    : [...features, changed];
  return all.filter((feature) => feature.rank > 0);
}

export function withAdvance(
  build: Build,
  { target, steps }: { target: AdvanceTarget; steps: number },
): Build {
  if (target.kind === 'rating') {
    return { ...build, ratings: { ...build.ratings, [target.id]: (build.ratings[target.id] ?? 0) + steps } };
  }
  return { ...build, features: withRanks(build.features, target, target.kind === 'shed' ? -steps : steps) };
}
