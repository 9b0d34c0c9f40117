import { POINTS } from '#shared/currency.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import { d6Dice } from '../../dice/d6.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import type { Ruleset } from '../../game.ts';

export const diceHouseRules: HouseRule[] = [
  {
    id: 'damageWildDie',
    name: 'Wild Die on damage',
    effect: 'Whether damage and resistance rolls have a Wild Die. Its 1 never costs anything.',
    choices: [
      { id: 'explodes', name: 'A 6 explodes' },
      { id: 'none', name: 'No Wild Die' },
    ],
  },
  {
    id: 'pointLimit',
    name: 'Points on one roll',
    effect: 'The most Character Points that may buy dice for one roll. Fewer makes a grittier game.',
    choices: [
      { id: 'none', name: 'No limit' },
      ...['1', '2', '3', '5'].map((id) => ({ id, name: `At most ${id}` })),
    ],
  },
];

export function diceRules({ switches }: Pick<Ruleset, 'switches'>): DiceRules {
  const pointLimit = Number(switches.pointLimit) || null;
  return d6Dice({
    wildDie: { explodes: true, onOne: 'dropBest', mayKeep: true },
    damageWildDie:
      switches.damageWildDie === 'none' ? null : { explodes: true, onOne: 'nothing', mayKeep: false },
    leastDice: 0,
    difficulties: [
      { name: 'Very Easy', value: 3, upTo: 5 },
      { name: 'Easy', value: 6, upTo: 10 },
      { name: 'Average', value: 12, upTo: 15 },
      { name: 'Difficult', value: 18, upTo: 20 },
      { name: 'Very Difficult', value: 24, upTo: 25 },
      { name: 'Heroic', value: 30, upTo: 30 },
    ],
    usualDifficulty: 12,
    grades: {
      success: [
        { from: 0, name: 'Minimal' },
        { from: 1, name: 'Basic' },
        { from: 5, name: 'Good' },
        { from: 8, name: 'Great' },
        { from: 13, name: 'Spectacular' },
        { from: 17, name: 'Incredible' },
      ],
      failure: [
        { from: 1, name: 'Minimal' },
        { from: 2, name: 'Basic' },
        { from: 6, name: 'Acceptable' },
        { from: 9, name: 'Great' },
        { from: 14, name: 'Spectacular' },
        { from: 18, name: 'Incredible' },
      ],
    },
    boosts: [
      {
        id: 'points',
        name: 'Character Points',
        currency: POINTS,
        effect: 'die',
        limit: pointLimit,
        alone: false,
      },
      { id: 'guts', name: 'Guts', currency: 'guts', effect: 'double', limit: 1, alone: true },
      { id: 'gutsReroll', name: 'Guts', currency: 'guts', effect: 'reroll', limit: 1, alone: true },
    ],
    helpDifficulty: 10,
  });
}
