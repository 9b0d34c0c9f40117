import { formatPips } from '#shared/dice/code.ts';
import type { RatingLine, Sheet } from '#shared/sheet.ts';
import type { Person } from '../people.ts';
import { featureLine, heldFeatures } from '../plain-stats/sheet-lines.ts';
import { ratingValue, type RatingName } from '../ratings.ts';
import { lineageOf, poolOf, tierOf } from './pools.ts';
import type { D6Ruleset } from './style.ts';

function ratingLine(ruleset: D6Ruleset, person: Person, { id, name }: RatingName): RatingLine {
  const value = ratingValue(ruleset.content, person.build, id);
  return {
    id,
    name,
    value,
    text: formatPips(value),
    trained: id in person.build.ratings,
    writeIn: !ruleset.content.ratings.has(id),
    specialisation: tierOf(ruleset, person.build, id) === 'specialisation',
    pool: poolOf(ruleset, person, id),
  };
}

export function d6Sheet(ruleset: D6Ruleset, person: Person): Sheet {
  const { build } = person;
  // Whoever has a withdrawn rating keeps it, and whatever it stands on.
  const held = [...Object.keys(build.ratings), ...build.writeIns.map(({ id }) => id)];
  const isKept = (id: string): boolean =>
    held.some((each) => lineageOf(ruleset, build, each).some((rating) => rating.id === id));
  const listed = [...ruleset.content.ratings.values()].filter(
    ({ id, withdrawn }) => !withdrawn || isKept(id),
  );
  const byParent = Map.groupBy([...listed, ...build.writeIns], ({ parent }) => parent);
  const under = (parent: string | null): RatingName[] => byParent.get(parent) ?? [];
  const groups = under(null).map((attribute) => ({
    name: attribute.name,
    head: ratingLine(ruleset, person, attribute),
    lines: under(attribute.id)
      .flatMap((skill) => [skill, ...under(skill.id)])
      .map((rating) => ratingLine(ruleset, person, rating)),
  }));
  const weapons = ruleset.style.weaponTable(ruleset, person);
  return {
    groups,
    features: heldFeatures(ruleset.content, build).map((held) => featureLine(held)),
    derived: ruleset.style.derived(ruleset, person),
    tables: weapons.rows.length > 0 ? [weapons] : [],
    warnings: groups
      .flatMap(({ lines }) => lines)
      .filter(({ id }) => (build.ratings[id] ?? 0) < 0)
      .map(({ name, text, specialisation }) =>
        specialisation
          ? `${name} ${text} is below its skill, so the skill is rolled instead.`
          : `${name} ${text} is below its attribute.`,
      ),
  };
}
