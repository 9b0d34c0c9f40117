import type { Boost } from '#shared/dice/rules.ts';

export const BOOST_EFFECTS: Record<Boost['effect'], string> = {
  die: 'a die each',
  double: 'doubles the dice',
  ease: 'difficulty −1 each',
  reroll: 'rerolls',
};
