import type { Content } from '#shared/content/index.ts';
import type { AwardRules } from '../../awards.ts';
import { weeklyPay } from './roles.ts';

export function smugglerAwards(content: Content): AwardRules {
  return {
    guide:
      'Nobody earns points. Hired crew draw their pay each week, and a share of the takings is up to you.',
    inferred: null,
    reasons: [],
    wages: { period: 'week', of: ({ build }) => weeklyPay(content, build) },
  };
}
