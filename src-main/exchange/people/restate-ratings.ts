import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { formatAmount, POINTS } from '#shared/currency.ts';
import { refundAdvance } from '#main/campaign/advancement/advances.ts';
import { without } from '#main/campaign/characters/building.ts';
import { advancesOf, currentBuild } from '#main/campaign/characters/person.ts';
import { ledger, standingAmount } from '#main/campaign/ledger/ledger.ts';
import { currencyOf } from '#main/campaign/ruleset.ts';
import { findRating, ratingValue, withAdvance } from '#main/rules/ratings.ts';
import type { Stated } from '../memory.ts';
import { ratingText, type Fitted } from './fit-ratings.ts';
import type { Restating } from './restating.ts';

const RATING = 'rating:';
/** Stands for a rating that a stat block has stopped listing. */
const DROPPED = '';

export function statedRatings({ totals }: Fitted): Stated {
  return Object.fromEntries([...totals].map(([id, total]) => [RATING + id, total]));
}

/** Refunds a rating's advances, the latest first, until so many steps are gone. */
function refundSteps(
  { job: { file }, changes }: Restating,
  { id }: Character,
  ratingId: string,
  steps: number,
): void {
  let over = steps;
  for (const advance of advancesOf(file, id).toReversed()) {
    if (over <= 0 || advance.target.kind !== 'rating' || advance.target.id !== ratingId) continue;
    const payment = ledger.find(file, advance.ledgerId);
    const paid = payment ? -standingAmount(file, payment) : 0;
    refundAdvance(file, advance, { reason: `Refund of ${advance.label}, which an imported file lacks` });
    changes.push(
      `${advance.label} is taken back, and ${formatAmount(currencyOf(file, POINTS), paid)} refunded.`,
    );
    over -= advance.steps;
  }
}

/** A stat block lists every skill, so one that it used to list is gone, unless points or other ratings rest on it. */
function withoutDropped(restating: Restating, character: Character, build: Build): Build {
  const { job, last, stated, changes } = restating;
  const bought = advancesOf(job.file, character.id).map(({ target }) => target.id);
  const dropped = Object.keys(last).filter(
    (name) => name.startsWith(RATING) && !(name in stated) && last[name] !== DROPPED,
  );
  return dropped.reverse().reduce((less, name) => {
    const rating = findRating(job.rules.content, less, name.slice(RATING.length));
    if (!rating || !(rating.id in less.ratings) || bought.includes(rating.id)) return less;
    const isAttribute = rating.parent === null && job.rules.content.ratings.has(rating.id);
    if (isAttribute || less.writeIns.some(({ parent }) => parent === rating.id)) return less;
    stated[name] = DROPPED;
    changes.push(`${rating.name} is no longer listed, and is taken away.`);
    return {
      ...less,
      ratings: without(less.ratings, rating.id),
      writeIns: less.writeIns.filter(({ id }) => id !== rating.id),
    };
  }, build);
}

/**
 * The build to store so that each rating that is news comes to the file's total, and the file's other ratings keep
 * the totals that they have today. Nothing is charged, and an advance that no longer fits is refunded.
 */
export function restateRatings(
  restating: Restating,
  character: Character,
  fitted: Fitted,
  whole: boolean,
): Build {
  const { job, changes } = restating;
  const { content } = job.rules;
  const today = currentBuild(job.file, character);
  const inPlay = (stored: Build): Build => currentBuild(job.file, { ...character, build: stored });
  let build = character.build;
  for (const [id, total] of fitted.totals) {
    const rating = findRating(content, fitted.build, id);
    const known = findRating(content, today, id) !== undefined;
    const started = known ? [ratingValue(content, character.build, id)] : [];
    const isNew = restating.isNew(RATING + id, total, ...started);
    if (!rating || !(known || isNew)) continue;
    if (!isNew && !(id in today.ratings) && total !== ratingValue(content, today, id)) continue;
    if (!known) build = { ...build, writeIns: [...build.writeIns, rating] };
    const was = ratingValue(content, today, id);
    const wanted = isNew ? total : was;
    const over = (): number => ratingValue(content, inPlay(build), id) - wanted;
    if (!known || wanted !== was)
      changes.push(
        `${rating.name} ${known ? `${ratingText(job, id, was)} → ` : ''}${ratingText(job, id, wanted)}.`,
      );
    refundSteps(restating, character, id, Math.min(was - wanted, over()));
    if (!known || over() !== 0)
      build = withAdvance(build, { target: { kind: 'rating', id, subject: '' }, steps: 0 - over() });
  }
  return whole ? withoutDropped(restating, character, build) : build;
}
