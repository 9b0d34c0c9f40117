import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import { formatCode, fromPips, parseCode, signed, type DiceCode } from '#shared/dice/code.ts';
import { totalOf, type Modifier, type Pool } from '#shared/dice/pool.ts';
import type { Ruleset } from '../game.ts';
import type { Person } from '../people.ts';
import { findRating, ratingValue, type RatingName } from '../ratings.ts';
import type { D6Ruleset } from './style.ts';

/** `3D+2`, or a bare number such as `+1`, kept as it was typed. */
export const codeText = z
  .string()
  .regex(
    /^\s*(\d{1,2}\s*d6?(\s*[+−-]\s*\d{1,3})?|\+?\d{1,3})\s*$/i,
    'must be a dice code such as 3D+2 or +1',
  );

export function readCode(text: string): DiceCode {
  return /d/i.test(text) ? parseCode(text) : { dice: 0, pips: Number(text) };
}

/** `+1`, `+1D`, `+2D+1`. */
export function formatBonus(code: DiceCode): string {
  return code.dice ? `+${formatCode(code)}` : signed(code.pips);
}

export function formatPool(pool: Pool): string {
  return formatCode(totalOf(pool.modifiers));
}

export function poolCell(pool: Pool): { text: string; pool: Pool } {
  return { text: formatPool(pool), pool };
}

/** A rating and what it stands on, nearest first: specialisation, skill, attribute. */
export function lineageOf({ content }: Ruleset, build: Build, id: string): RatingName[] {
  const lineage: RatingName[] = [];
  let rating = findRating(content, build, id);
  while (rating && lineage.length < 3) {
    lineage.push(rating);
    rating = rating.parent === null ? undefined : findRating(content, build, rating.parent);
  }
  return lineage;
}

export function attributeOf(ruleset: Ruleset, build: Build, id: string): string {
  return lineageOf(ruleset, build, id).at(-1)?.id ?? id;
}

export function tierOf(
  ruleset: Ruleset,
  build: Build,
  id: string,
): 'attribute' | 'skill' | 'specialisation' | undefined {
  return (['attribute', 'skill', 'specialisation'] as const)[lineageOf(ruleset, build, id).length - 1];
}

/** A rating with no penalty on it. A specialisation that is below its skill rolls the skill. */
export function baseOf(ruleset: Ruleset, build: Build, id: string): Modifier {
  const [own, skill, attribute] = lineageOf(ruleset, build, id);
  const rolled = skill && attribute && (build.ratings[id] ?? 0) < 0 ? skill : own;
  return { label: rolled?.name ?? id, ...fromPips(ratingValue(ruleset.content, build, rolled?.id ?? id)) };
}

/** A rating as it is rolled now. */
export function poolOf(ruleset: D6Ruleset, person: Person, id: string): Pool {
  return {
    label: findRating(ruleset.content, person.build, id)?.name ?? id,
    modifiers: [baseOf(ruleset, person.build, id), ...ruleset.style.modifiers(ruleset, person, id)],
  };
}

export function skillsOf({ content }: Ruleset): { id: string; name: string }[] {
  return [...content.ratings.values()]
    .filter(({ parent, withdrawn }) => parent !== null && !withdrawn)
    .map(({ id, name }) => ({ id, name }));
}
