import type { FightRules } from '../../../encounter/fight-rules.ts';
import { sideOf } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { averageOf, COMMON_TACTICS } from '../../skirmish.ts';
import type { Fighter, SegmentsFight } from './state.ts';

/** A tactic reacts when its average roll falls no further short than this. */
const FAIR_RISK = 4;

export const tactics: FightRules['tactics'] = [
  {
    id: 'steady',
    name: 'Steady',
    summary:
      'Attacks one of the nearest enemies with full bursts, twice if both should hit, and dodges when that has a fair chance.',
  },
  {
    id: 'aggressive',
    name: 'Aggressive',
    summary:
      'Closes to medium range, attacks up to three times with full bursts, and dodges only once those are made.',
  },
  {
    id: 'cautious',
    name: 'Cautious',
    summary:
      'Takes cover first, then makes one attack a round with one burst at most, and dodges whenever it can.',
  },
  ...COMMON_TACTICS,
];

/** Whether a side's tactic pays for a reaction whose roll and difficulty are in the tally. */
export function willReact(fight: SegmentsFight, fighter: Fighter, tally: Tally): boolean {
  const { tactic } = sideOf(fight, fighter);
  if (tally.dice <= 0 || (tactic === 'aggressive' && fighter.plan.length > fight.segment + 1)) return false;
  return tactic === 'cautious' || averageOf(tally) + FAIR_RISK >= (tally.difficulty ?? 0);
}
