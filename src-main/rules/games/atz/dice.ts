import { passMechanic, successMechanic } from '../../dice/counting.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import { sumMechanic } from '../../dice/sum.ts';
import { TO_HIT } from './sheet.ts';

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
      sumMechanic(
        {
          id: 'shot',
          name: 'Shot',
          difficulties: [{ name: 'Hit', value: TO_HIT.open }],
          usualDifficulty: TO_HIT.open,
          inferred: 'The scenario leaves shooting to the core book, so the rule is our stand-in.',
        },
        null,
        0,
      ),
    ],
    example: '4 (a REP) or 5D (successes)',
    grades: null,
    boosts: [],
    helpDifficulty: null,
  };
}
