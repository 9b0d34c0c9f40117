import { passMechanic, successMechanic } from '../../dice/counting.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import { sumMechanic } from '../../dice/sum.ts';
import { STAND_IN, TO_HIT } from './sheet.ts';

export function diceRules(): DiceRules {
  const passes = [1, 2].map((value) => ({ name: 'Pass', value }));
  const successes = [1, 2, 3, 4].map((value) => ({ name: 'Successes', value }));
  const targets = [
    { name: 'In the open', value: TO_HIT.open },
    { name: 'Either side fast moved', value: TO_HIT.fastMove },
    { name: 'In cover', value: TO_HIT.cover },
  ];
  return {
    mechanics: [
      passMechanic(
        { id: 'passes', name: 'Pass 2d6', difficulties: passes, usualDifficulty: 2, inferred: STAND_IN },
        'REP',
      ),
      successMechanic(
        { id: 'successes', name: 'Count successes', difficulties: successes, usualDifficulty: 2 },
        [1, 1, 1, 0, 0, 0],
      ),
      {
        ...sumMechanic(
          {
            id: 'shot',
            name: 'Shot',
            difficulties: targets,
            usualDifficulty: TO_HIT.open,
            inferred: STAND_IN,
          },
          null,
          0,
        ),
        reading: 'Throw one d6 for each shot, and add the shooter’s REP.',
        oneDiePlus: 'REP',
      },
    ],
    example: '4 (a REP) or 5D (successes)',
    grades: null,
    boosts: [],
    helpDifficulty: null,
  };
}
