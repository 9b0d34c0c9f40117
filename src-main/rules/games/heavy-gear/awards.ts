import { POINTS } from '#shared/currency.ts';
import type { AwardRules } from '../../awards.ts';

export const awards: AwardRules = {
  guide:
    'Award points at the end of each episode, typically 2 to 8, for working together and for what the party ' +
    'achieved. The amounts beside the reasons are unofficial.',
  inferred: null,
  usual: { min: 2, max: 8 },
  reasons: [
    { currency: POINTS, amount: 2, reason: 'Teamwork' },
    { currency: POINTS, amount: 2, reason: 'Objective achieved' },
    { currency: POINTS, amount: 1, reason: 'Victory' },
  ],
};
