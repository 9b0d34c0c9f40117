import { z } from 'zod';
import { advanceTargetSchema } from '#shared/build.ts';
import { id, key, line, name, override } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { ratingValue } from '#main/rules/ratings.ts';
import { ratingOf } from '../characters/building.ts';
import { advances, characters } from '../characters/characters.ts';
import { advancesOf, currentBuild } from '../characters/person.ts';
import { command, done, query } from '../endpoint.ts';
import { ledger, standingAmount } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { buyAdvance, refundAdvance } from './advances.ts';
import { planOf } from './plans.ts';

export const advancementHandlers = {
  'advances/buy': command({
    summary: 'Spends points on the next step of a rating, on a feature, or on being rid of one.',
    input: z.strictObject({
      characterId: id,
      target: advanceTargetSchema,
      sessionId: id.nullable().optional(),
      override,
    }),
    run(file, { characterId, target, ...given }) {
      const character = characters.get(file, characterId);
      const advance = buyAdvance(file, character, target, given);
      return done(`${character.name}: ${advance.label}`, { id: advance.id });
    },
  }),

  'advances/refund': command({
    summary: 'Takes an advance back, and returns what was paid for it.',
    input: z.strictObject({ id, reason: name.optional(), override }),
    run(file, { id, ...given }) {
      const advance = advances.get(file, id);
      refundAdvance(file, advance, given);
      return done(`Refund ${characters.get(file, advance.characterId).name}’s ${advance.label}`);
    },
  }),

  'advances/list': query({
    summary: 'Lists the advances that a character has, newest first.',
    input: z.strictObject({ characterId: id }),
    run: (file, { characterId }) =>
      advancesOf(file, characterId)
        .toReversed()
        .map(({ id, label, ledgerId }) => ({
          id,
          label,
          paid: ledgerId === null ? 0 : -standingAmount(file, ledger.get(file, ledgerId)),
        })),
  }),

  'advances/plan': query({
    summary: 'Prices a character’s goals, and says how many sessions away each is.',
    input: z.strictObject({ characterId: id }),
    run: (file, { characterId }) => planOf(file, characters.get(file, characterId)),
  }),

  'advances/setGoal': command({
    summary: 'Plans to raise a rating to a value such as "6D"; null drops the goal.',
    input: z.strictObject({ characterId: id, ratingId: key, to: line.nullable() }),
    run(file, { characterId, ratingId, to }) {
      const { content, people } = rulesOf(file);
      const character = characters.get(file, characterId);
      const build = currentBuild(file, character);
      const { name } = ratingOf(file, build, ratingId);
      const goals = character.goals.filter((goal) => goal.ratingId !== ratingId);
      if (to !== null) {
        const [value, now] = [people.parseRating(to), ratingValue(content, build, ratingId)];
        if (value <= now)
          throw new Refusal(`${character.name}’s ${name} is already ${people.formatRating(now)}.`);
        goals.push({ ratingId, value });
      }
      characters.update(file, characterId, { goals });
      return done(`${character.name}: ${to === null ? 'stop planning' : 'plan'} for ${name}`);
    },
  }),
};
