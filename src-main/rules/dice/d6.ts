import type { D6Dice } from '#shared/dice/rules.ts';
import type { DiceRules } from './dice-rules.ts';
import { sumMechanic } from './sum.ts';

/** The dice of any D6 game. */
export function d6Dice(definition: D6Dice): DiceRules {
  const { wildDie, damageWildDie, leastDice, difficulties, usualDifficulty, grades, boosts, helpDifficulty } =
    definition;
  const label = (id: string, name: string) => ({ id, name, difficulties: [], usualDifficulty });
  return {
    mechanics: [
      sumMechanic({ ...label('skill', 'Skill roll'), difficulties }, wildDie, leastDice),
      sumMechanic(label('damage', 'Damage'), damageWildDie, leastDice),
      sumMechanic(label('resistance', 'Resistance'), damageWildDie, 1),
      sumMechanic(label('plain', 'Plain dice'), null, leastDice),
    ],
    example: '3D+2',
    grades,
    boosts,
    helpDifficulty,
  };
}
