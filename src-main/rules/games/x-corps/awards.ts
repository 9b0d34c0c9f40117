import type { AwardRules } from '../../awards.ts';
import { openD6Awards } from '../../d6/awards.ts';

export const awards: AwardRules = {
  ...openD6Awards('Guts'),
  inferred:
    'X-Corps prints no awards. These follow OpenD6, and the range adds them up for one to three obstacles.',
  usual: { min: 7, max: 12 },
  forMission: (outcome) =>
    outcome === 'won' ? [{ currency: 'guts', amount: 1, reason: 'Goal reached' }] : [],
};
