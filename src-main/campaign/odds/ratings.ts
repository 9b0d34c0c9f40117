import type { Character } from '#shared/characters.ts';
import type { Pool } from '#shared/dice/pool.ts';
import type { RatingLine, Sheet } from '#shared/sheet.ts';
import { chanceOf, mechanicOf, type DiceRules } from '#main/rules/dice/dice-rules.ts';
import { withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { personOf } from '../characters/person.ts';
import { rulesOf } from '../ruleset.ts';

export interface RolledRating extends RatingLine {
  pool: Pool;
  group: string;
  /** 0 for an attribute, 1 for a skill or plain stat, 2 for a specialisation. */
  depth: number;
}

/** Every rating on a sheet that can be rolled, in order. */
export function rolledRatings({ groups }: Sheet): RolledRating[] {
  return groups.flatMap(({ name: group, head, lines }) =>
    [...(head ? [head] : []), ...lines].flatMap((line) => {
      const depth = line === head ? 0 : line.specialisation ? 2 : 1;
      return line.pool ? [{ ...line, pool: line.pool, group, depth }] : [];
    }),
  );
}

/** A chosen difficulty is in the terms of the game's usual roll. A pool read another way keeps its own. */
export function chanceAgainst(dice: DiceRules, pool: Pool, chosen: number | undefined): number {
  return chanceOf(
    dice,
    pool,
    mechanicOf(dice, pool).scores === dice.mechanics[0].scores ? chosen : undefined,
  );
}

export interface RatingChance {
  now: number;
  /** After its next advance, if points can buy one. */
  next: number | null;
}

/** The chance of each of a character's ratings, by id. */
export function sheetChances(
  file: CampaignFile,
  character: Character,
  difficulty?: number,
): Record<string, RatingChance> {
  const { people, dice } = rulesOf(file);
  const person = personOf(file, character);
  const ratings = rolledRatings(people.sheet(person));
  const raised = new Map<string, number>();
  // A rating rises only with those above it, so all of one depth can be raised on a single trial sheet.
  for (const [, peers] of Map.groupBy(ratings, ({ depth }) => depth)) {
    const offers = peers.flatMap(({ id }) => people.offer(person, { kind: 'rating', id, subject: '' }) ?? []);
    const trial = people.sheet({ ...person, build: offers.reduce(withAdvance, person.build) });
    const offered = new Set(offers.map(({ target }) => target.id));
    for (const { id, pool } of rolledRatings(trial))
      if (offered.has(id)) raised.set(id, chanceAgainst(dice, pool, difficulty));
  }
  return Object.fromEntries(
    ratings.map(({ id, pool }) => [
      id,
      { now: chanceAgainst(dice, pool, difficulty), next: raised.get(id) ?? null },
    ]),
  );
}
