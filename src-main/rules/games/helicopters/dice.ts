import type { HouseRule } from '#shared/house-rules.ts';
import { successMechanic } from '../../dice/counting.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import type { Ruleset } from '../../game.ts';

export const diceHouseRules: HouseRule[] = [
  {
    id: 'dice',
    name: 'What counts as a success',
    effect: 'The rules never say how a die is read, so all three readings are ours.',
    choices: [
      { id: 'd10-7', name: 'd10: 7 or more, and a 10 counts twice' },
      { id: 'd10-6', name: 'd10: 6 or more' },
      { id: 'd6-5', name: 'd6: 5 or more' },
    ],
  },
];

function faceWorth(reading: string | undefined): number[] {
  if (reading === 'd10-6') return [0, 0, 0, 0, 0, 1, 1, 1, 1, 1];
  if (reading === 'd6-5') return [0, 0, 0, 0, 1, 1];
  return [0, 0, 0, 0, 0, 0, 1, 1, 1, 2];
}

export function diceRules({ switches }: Pick<Ruleset, 'switches'>): DiceRules {
  const difficulties = [1, 2, 3, 4, 5, 6, 8].map((value) => ({ name: 'Difficulty', value }));
  const inferred = 'The rules never say how a die is read. Settings has three readings.';
  return {
    mechanics: [
      successMechanic(
        { id: 'check', name: 'Check', difficulties, usualDifficulty: 2, inferred },
        faceWorth(switches.dice),
      ),
    ],
    example: '7 (a number of dice)',
    grades: null,
    boosts: [
      { id: 'fate', name: 'Fate', currency: 'fate', effect: 'ease', limit: null, alone: false },
      { id: 'fateReroll', name: 'Fate', currency: 'fate', effect: 'reroll', limit: null, alone: false },
    ],
    helpDifficulty: null,
  };
}
