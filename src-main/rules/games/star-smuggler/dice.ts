import type { HouseRule } from '#shared/house-rules.ts';
import type { DiceRules } from '../../dice/dice-rules.ts';
import type { Mechanic } from '../../dice/mechanic.ts';
import { rollUnderMechanic } from '../../dice/roll-under.ts';
import type { Ruleset } from '../../game.ts';

export const diceHouseRules: HouseRule[] = [
  {
    id: 'strictUnder',
    name: 'Rolling the target exactly',
    effect:
      'The report says to roll under the target, and a fan’s copy of the 1982 rules lets an equal roll hit. At target 5, that is 6 in 36 against 10 in 36.',
    choices: [
      { id: 'off', name: 'It hits (unofficial)' },
      { id: 'on', name: 'It misses, as printed' },
    ],
  },
];

export function diceRules({ switches }: Pick<Ruleset, 'switches'>): DiceRules {
  const strict = switches.strictUnder === 'on';
  const inferred = strict
    ? undefined
    : 'The report says to roll under the target. That an equal roll hits is a house rule, in Settings.';
  const attack = (id: string, name: string, { criticals = false, extraDie = false } = {}): Mechanic =>
    rollUnderMechanic(
      { id, name, difficulties: [], usualDifficulty: 0, inferred },
      { strict, criticals, extraDie },
    );
  return {
    mechanics: [
      attack('shot', 'Side arm', { criticals: true }),
      attack('heavy', 'Heavy arm'),
      attack('melee', 'Melee'),
      {
        ...attack('cunning', 'Melee with Cunning', { extraDie: true }),
        inferred: 'Cunning adds a die. Keeping the lowest two is our reading.',
      },
    ],
    example: '9 (a target number)',
    grades: null,
    boosts: [],
    helpDifficulty: null,
  };
}
