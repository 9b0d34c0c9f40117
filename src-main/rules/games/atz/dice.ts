import { passMechanic, successMechanic } from '../../dice/counting.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';

export function diceRules(): DiceRules {
  const passes = [1, 2].map((value) => ({ name: 'Pass', value }));
  const successes = [1, 2, 3, 4].map((value) => ({ name: 'Successes', value }));
  return {
    mechanics: [
      passMechanic({ id: 'passes', name: 'Pass 2d6', difficulties: passes, usualDifficulty: 2 }, 'REP'),
      successMechanic(
        { id: 'successes', name: 'Count successes', difficulties: successes, usualDifficulty: 2 },
        [1, 1, 1, 0, 0, 0],
      ),
    ],
    example: '4 (a REP) or 5D (successes)',
    grades: null,
    boosts: [],
    helpDifficulty: null,
  };
}
