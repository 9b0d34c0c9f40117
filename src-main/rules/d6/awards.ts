import { POINTS } from '#shared/currency.ts';
import type { AwardRules } from '../awards.ts';

/** OpenD6's advice on awards, for a game whose token has this name. */
export function openD6Awards(token: string): AwardRules {
  return {
    guide:
      'Give 1 point for each moderate obstacle and 2 or more for a hard one, 2–3 for role-playing, 3–4 for ' +
      `teamwork and 1–2 for fun. Reaching the goal earns 1 ${token}.`,
    inferred: null,
    reasons: [
      { currency: POINTS, amount: 1, reason: 'Moderate obstacle' },
      { currency: POINTS, amount: 2, reason: 'Hard obstacle' },
      { currency: POINTS, amount: 2, reason: 'Role-playing' },
      { currency: POINTS, amount: 3, reason: 'Teamwork' },
      { currency: POINTS, amount: 1, reason: 'Everyone had fun' },
    ],
  };
}
