import { POINTS } from '#shared/currency.ts';
import type { AwardRules } from '../../awards.ts';

export const awards: AwardRules = {
  guide:
    'Give 1 point for each moderate obstacle and 2 or more for a hard one, 2–3 for role-playing, 3–4 for ' +
    'teamwork and 1–2 for fun. Reaching the goal earns 1 Guts.',
  inferred:
    'X-Corps prints no awards. These follow OpenD6, and the range adds them up for one to three obstacles.',
  usual: { min: 7, max: 12 },
  reasons: [
    { currency: POINTS, amount: 1, reason: 'Moderate obstacle' },
    { currency: POINTS, amount: 2, reason: 'Hard obstacle' },
    { currency: POINTS, amount: 2, reason: 'Role-playing' },
    { currency: POINTS, amount: 3, reason: 'Teamwork' },
    { currency: POINTS, amount: 1, reason: 'Everyone had fun' },
  ],
  forMission: (outcome) =>
    outcome === 'won' ? [{ currency: 'guts', amount: 1, reason: 'Goal reached' }] : [],
};
