import { POINTS } from '#shared/currency.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import type { AwardRules } from '../../awards.ts';
import type { Ruleset } from '../../game.ts';
import { fullFate } from './creation.ts';
import { fate } from './people.ts';

export const pointsPerMission: HouseRule = {
  id: 'pointsPerMission',
  name: 'Points for a mission',
  effect: 'The game prints no advancement. Each pilot earns this when a mission ends, and 1 more for a win.',
  choices: [
    { id: '1', name: '1 point' },
    { id: '2', name: '2 points' },
    { id: '3', name: '3 points' },
    { id: '0', name: 'No points at all' },
  ],
};

export function helicopterAwards({ content, switches }: Ruleset): AwardRules {
  const points = Number(switches[pointsPerMission.id]);
  const flown = { currency: POINTS, amount: points, reason: 'Mission flown' };
  const won = { currency: POINTS, amount: 1, reason: 'Mission won' };
  return {
    guide: 'Ending a mission gives its points and refills fate. Award anything more here.',
    inferred: 'The game prints no awards. Points for a mission are a house rule, in Settings.',
    reasons: [{ currency: POINTS, amount: 1, reason: 'Outstanding flying' }],
    forMission: (outcome) => (points === 0 ? [] : outcome === 'won' ? [flown, won] : [flown]),
    freshStart: true,
    refill: ({ build }) => ({ [fate.id]: fullFate(content, build) }),
  };
}
