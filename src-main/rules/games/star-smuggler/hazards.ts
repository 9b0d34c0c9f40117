import type { HazardRules } from '../../hazards.ts';
import { statOf } from '../../plain-stats/stats.ts';
import { MOST_ENDURANCE } from './sheet.ts';

export const hazards: HazardRules = {
  examples: [
    'Marksmanship: the lock',
    'Endurance, else 2 damage',
    'Hand-to-Hand vs 6',
    'Endurance -2 x3, else 1D damage',
  ],
  summary: 'Any stat is rolled with 2d6 at or under it. Each point of damage is a hit on Endurance.',
  inferred: true,
  damage({ build, conditions }, { dice, pips }, roll) {
    const thrown = dice > 0 ? roll({ label: 'Damage', formula: `${dice}d6`, modifiers: [] }) : 0;
    const hits = Number(conditions.hits ?? 0) + Math.max(0, thrown + pips);
    return {
      levels: { hits: String(Math.min(hits, MOST_ENDURANCE)) },
      dead: hits > statOf(build, 'endurance'),
    };
  },
};
