import type { Outcome } from '#shared/missions.ts';
import type { AwardRules } from '../../awards.ts';

const LOWEST_REP = 2;

/** After a win, rolling over REP gains one, so 6 is the most. After a loss, a 1 loses one. */
function repChange(rep: number, outcome: Outcome, face: number): number {
  if (outcome === 'won') return face > rep ? 1 : 0;
  return outcome === 'lost' && face === 1 && rep > LOWEST_REP ? -1 : 0;
}

export const awards: AwardRules = {
  guide:
    'There are no points. When a mission ends each survivor rolls a die: over their REP after a win raises ' +
    'it, and a 1 after a loss lowers it.',
  inferred: 'The scenario prints no advancement.',
  reasons: [],
  improvement: { ratingId: 'rep', sides: 6, steps: repChange },
};
