import { z } from 'zod';
import { MONEY, POINTS } from '#shared/currency.ts';
import { d6DiceSchema, type Boost, type D6Dice } from '#shared/dice/rules.ts';
import { amount, name } from '#shared/fields.ts';
import { d6Dice } from '../dice/d6.ts';
import type { Game } from '../game.ts';
import { openD6Awards } from './awards.ts';
import { d6DefinitionSchema, type D6Definition } from './definition.ts';
import { d6Game } from './game.ts';

/** The one token that such a game has, whatever it is called. */
const TOKEN = 'fate';

const dice = z.int().min(0).max(100);
const { creation, advancement } = d6DefinitionSchema.shape;

/** A whole D6 game as a GM fills it in. Each value stands alone, so that a form can save one at a time. */
export const gameDataSchema = d6DefinitionSchema
  .pick({ name: true, style: true, parts: true, bioFields: true, npc: true })
  .extend({
    summary: d6DefinitionSchema.shape.summary.default(''),
    credit: d6DefinitionSchema.shape.credit.default(''),
    moneyUnit: name.max(12),
    token: z.object({ name, effect: z.enum(['double', 'reroll', 'nothing']) }),
    opening: z.object({ points: dice, tokens: dice, money: amount.min(0) }),
    dice: d6DiceSchema.pick({ difficulties: true, usualDifficulty: true }).extend({
      /** `none` is no Wild Die at all. */
      onOne: z.enum(['none', 'nothing', 'complication', 'dropBest', 'dropBoth']),
      explodes: z.boolean(),
      mayKeep: z.boolean(),
      onDamage: z.boolean(),
      /** How many points may each buy a die for one roll. */
      pointsARoll: dice,
    }),
    creation: creation
      .omit({ attributes: true, specialisationDice: true, pointPool: true, opening: true })
      .extend({
        fixedByTemplate: z.boolean(),
        attributeDice: dice,
        attributeMin: dice,
        attributeMax: dice,
        /** At 0 the game has no specialisations. */
        specialisationDice: dice,
      })
      .refine(
        ({ attributeMin, attributeMax }) => attributeMin <= attributeMax,
        'cannot have a lowest attribute above its highest',
      ),
    /** At a price of 0, attributes never rise. */
    advancement: advancement.extend({ attribute: advancement.shape.skill, attributeMax: dice }),
  });
export type GameData = z.infer<typeof gameDataSchema>;

function definitionOf(id: string, data: GameData): D6Definition {
  const { fixedByTemplate, attributeDice, attributeMin, attributeMax, specialisationDice, ...skills } =
    data.creation;
  const { attribute: price, attributeMax: maxDice, ...prices } = data.advancement;
  const { points, tokens, money } = data.opening;
  return {
    ...data,
    id,
    money: { unit: data.moneyUnit, quiet: false },
    tokens: [{ id: TOKEN, name: data.token.name }],
    creation: {
      ...skills,
      attributes: fixedByTemplate ? null : { dice: attributeDice, min: attributeMin, max: attributeMax },
      specialisationDice: specialisationDice || null,
      pointPool: null,
      opening: { [POINTS]: points, [TOKEN]: tokens, [MONEY]: money },
    },
    advancement: { ...prices, attribute: price > 0 ? { price, maxDice } : null },
    borrowedFrom: null,
  };
}

function diceOf({ dice, token }: GameData): D6Dice {
  const { onOne, explodes, mayKeep, onDamage, pointsARoll, difficulties, usualDifficulty } = dice;
  const drops = onOne === 'dropBest' || onOne === 'dropBoth';
  const wildDie = onOne === 'none' ? null : { explodes, onOne, mayKeep: mayKeep && drops };
  const boosts: Boost[] = [];
  if (pointsARoll > 0) {
    boosts.push({
      id: POINTS,
      name: 'Character Points',
      currency: POINTS,
      effect: 'die',
      limit: pointsARoll,
      alone: false,
    });
  }
  if (token.effect !== 'nothing') {
    boosts.push({
      id: TOKEN,
      name: token.name,
      currency: TOKEN,
      effect: token.effect,
      limit: 1,
      alone: true,
    });
  }
  return {
    wildDie,
    damageWildDie: wildDie && onDamage ? { explodes, onOne: 'nothing', mayKeep: false } : null,
    leastDice: 0,
    difficulties: difficulties.toSorted((a, b) => a.value - b.value),
    usualDifficulty,
    grades: null,
    boosts,
    helpDifficulty: null,
  };
}

/** A game that has no code of its own, so that a campaign can lay other data over it. */
export function gameFromData(id: string, data: GameData): Game {
  const game = d6Game(
    definitionOf(id, data),
    { houseRules: [], rules: () => d6Dice(diceOf(data)) },
    (_, { reference = [] }) => ({
      awards: openD6Awards(data.token.name),
      // The way of fighting is one of Muster's, and not from any book of this game's.
      reference: reference.map((topic) => ({ ...topic, ours: true })),
    }),
  );
  return { ...game, data };
}
