import type { HouseRule } from '#shared/house-rules.ts';
import { d6Dice } from '../../dice/d6.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import type { Ruleset } from '../../game.ts';

export const diceHouseRules: HouseRule[] = [
  {
    id: 'emptyPool',
    name: 'A pool with no dice left',
    effect: 'What happens when penalties take away every die. Resistance always keeps 1D.',
    choices: [
      { id: 'fails', name: 'The action fails' },
      { id: 'oneDie', name: 'Roll 1D' },
    ],
  },
];

export function diceRules({ switches }: Pick<Ruleset, 'switches'>): DiceRules {
  return d6Dice({
    wildDie: null,
    damageWildDie: null,
    leastDice: switches.emptyPool === 'oneDie' ? 1 : 0,
    difficulties: [
      { name: 'Very Easy', value: 5 },
      { name: 'Easy', value: 10 },
      { name: 'Moderate', value: 15 },
      { name: 'Difficult', value: 20 },
      { name: 'Very Difficult', value: 30 },
    ],
    usualDifficulty: 15,
    grades: null,
    boosts: [],
    helpDifficulty: null,
  });
}
