import type { AbsenceRule, Grant } from '#shared/awards.ts';
import type { Balances } from '#shared/ledger.ts';
import type { Outcome } from '#shared/missions.ts';
import type { Person } from './people.ts';

/** What a game gives out after a session or a mission. */
export interface AwardRules {
  /** A sentence or two of advice for the award screen. */
  guide: string;
  /** Says which parts are ours rather than printed. Null when all are printed. */
  inferred: string | null;
  /** Points that one character usually earns in a session. */
  usual?: { min: number; max: number };
  /** Typical reasons, each with the amount to suggest. */
  reasons: Grant[];
  /** What everyone who took part earns when a mission ends. */
  forMission?(outcome: Outcome): Grant[];
  /** The balances that tokens are topped up to when a mission ends. */
  refill?(person: Person): Balances;
  /** Wounds and damage are gone by the next mission. Without it they last, unless the GM says otherwise. */
  freshStart?: boolean;
  improvement?: Improvement;
  wages?: Wages;
}

/** One die that each survivor rolls after a mission, which may move one rating. */
export interface Improvement {
  ratingId: string;
  sides: number;
  /** The steps gained or lost by someone with that rating. */
  steps(rating: number, outcome: Outcome, face: number): number;
}

export interface Wages {
  /** "week". */
  period: string;
  /** Money for one period, in hundredths. Zero for someone who draws none. */
  of(person: Person): number;
}

export const noAwardRules: AwardRules = {
  guide: 'This game sets no awards, so give what suits the story.',
  inferred: null,
  reasons: [],
};

const PORTION: Record<AbsenceRule, number> = { nothing: 0, half: 0.5, full: 1 };

/**
 * What an absentee gets of each of one session's awards. Halves are rounded down once, on each currency's
 * total, so three awards of 1 point come to 1 and not to nothing.
 */
export function absenteeShares(
  awards: readonly { currency: string; amount: number; absence: AbsenceRule }[],
): number[] {
  const earned: Balances = {};
  return awards.map(({ currency, amount, absence }) => {
    const before = earned[currency] ?? 0;
    const after = (earned[currency] = before + amount * PORTION[absence]);
    return Math.floor(after) - Math.floor(before);
  });
}
