import type { Currency } from '#shared/currency.ts';
import { SUPPORT } from '#shared/support.ts';
import type { SupportRules } from '../../support.ts';

export const supportAllowance: Currency = {
  id: SUPPORT,
  name: 'Supports',
  unit: 'support',
  kind: 'allowance',
  quiet: true,
};

export const helicopterSupport: SupportRules = {
  oneCallATurn: true,
  allowance: {
    shares: (team) => [
      { label: 'Every mission', amount: 2 },
      ...team
        .filter(({ build }) => build.features.some(({ id }) => id === 'ace-combat-air-channel'))
        .map(({ name }) => ({ label: `${name}’s Ace Combat Air Channel`, amount: 2 })),
    ],
    plea: {
      ratingId: 'charisma',
      difficulty: (gained) => 2 + gained,
      inferred: 'The text gives no difficulty. Ours: one try each, at 2, and 1 harder for every support won.',
    },
  },
};
