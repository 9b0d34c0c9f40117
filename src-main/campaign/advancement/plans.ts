import type { Character } from '#shared/characters.ts';
import { POINTS } from '#shared/currency.ts';
import { sum, sumOf } from '#shared/numbers.ts';
import { findRating, ratingValue, withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { IS_AWARD } from '../awards/given.ts';
import { personOf } from '../characters/person.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';

/** How many of the latest sessions with awards set the party's rate. */
const RATE_SESSIONS = 6;

/** Points awarded to one character in one session, on average lately. Null before the first award. */
export function partyRate(file: CampaignFile): number | null {
  const awards = `currency = ? AND ${IS_AWARD}`;
  const lately = file.all<{ points: number; awarded: number }>(
    `SELECT sum(amount) AS points, count(DISTINCT holderId) AS awarded
     FROM (SELECT id AS latest FROM sessions WHERE NOT deleted AND EXISTS (SELECT 1 FROM ledger WHERE sessionId = sessions.id AND ${awards})
           ORDER BY number DESC LIMIT ${RATE_SESSIONS})
     CROSS JOIN ledger ON sessionId = latest WHERE ${awards} GROUP BY latest`,
    POINTS,
    POINTS,
  );
  const rate = sumOf(lately, ({ points, awarded }) => points / awarded) / lately.length;
  return rate > 0 ? rate : null;
}

export interface PlannedGoal {
  ratingId: string;
  /** "Gunnery to 6D". */
  label: string;
  /** The price of each advance still to buy. None when the goal is reached. */
  prices: number[];
  cost: number;
  /** Points still to be earned for this goal and those before it. */
  short: number;
  /** Null when nothing has been awarded yet to tell the rate from. */
  sessionsAway: number | null;
  /** Why the rules will not let it get there. */
  problem: string | null;
}

/** Prices a character's goals in order, each bought on top of those before it. */
export function planOf(
  file: CampaignFile,
  character: Character,
): { goals: PlannedGoal[]; total: number; rate: number | null } {
  const { content, people } = rulesOf(file);
  const points = balanceOf(file, character.id, POINTS);
  const rate = partyRate(file);
  // A plan looks beyond this session, so what was just bought does not stand in its way.
  const person = { ...personOf(file, character), recentAdvances: [] };
  let total = 0;

  const goals = character.goals.map(({ ratingId, value }): PlannedGoal => {
    const name = findRating(content, person.build, ratingId)?.name ?? ratingId;
    const prices: number[] = [];
    let problem: string | null = null;
    while (problem === null && ratingValue(content, person.build, ratingId) < value) {
      const offer = people.offer(person, { kind: 'rating', id: ratingId, subject: '' });
      problem = offer && offer.steps > 0 ? offer.problem : `Points cannot raise ${name}.`;
      if (!offer || problem) break;
      prices.push(offer.cost);
      person.build = withAdvance(person.build, offer);
    }
    const cost = sum(prices);
    total += cost;
    const short = cost === 0 ? 0 : Math.max(0, total - points);
    const sessionsAway = short === 0 ? 0 : rate && Math.ceil(short / rate);
    return {
      ratingId,
      label: `${name} to ${people.formatRating(value)}`,
      prices,
      cost,
      short,
      sessionsAway,
      problem,
    };
  });
  return { goals, total, rate };
}
