import type { AdvanceTarget } from '#shared/build.ts';
import type { Advance, Character } from '#shared/characters.ts';
import { onOffer } from '#shared/content/entry.ts';
import type { Feature } from '#shared/content/people.ts';
import { POINTS } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Offer } from '#shared/sheet.ts';
import type { Person } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { ratingOf } from '../characters/building.ts';
import { advances, characters } from '../characters/characters.ts';
import { advancesOf, personOf } from '../characters/person.ts';
import { amend, balanceOf, ledger, post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { sessionIdOr } from '../sessions/sessions.ts';

export interface PricedOffer extends Offer {
  /** The rules allow it, and the character has the points. */
  affordable: boolean;
  /** The feature on offer, if it is one to gain. */
  feature: Feature | null;
}

/** Everything that a character's points could buy next. A feature that needs a subject is offered without one. */
export function offersOf(
  file: CampaignFile,
  character: Character,
  person: Person = personOf(file, character),
): PricedOffer[] {
  if (character.draft) return [];
  const { content, people } = rulesOf(file);
  const { writeIns, features } = person.build;
  const targets: AdvanceTarget[] = [
    ...[...content.ratings.values(), ...writeIns].map(({ id }) => ({
      kind: 'rating' as const,
      id,
      subject: '',
    })),
    ...onOffer(content.features).map(({ id }) => ({ kind: 'feature' as const, id, subject: '' })),
    ...features.map(({ id, subject }) => ({ kind: 'shed' as const, id, subject })),
  ];
  const points = balanceOf(file, character.id, POINTS);
  return targets.flatMap((target) => {
    const offer = people.offer(person, target);
    const feature = target.kind === 'feature' ? entryOf(file, 'features', target.id) : null;
    return offer ? [{ ...offer, feature, affordable: offer.problem === null && offer.cost <= points }] : [];
  });
}

function postGrants(file: CampaignFile, advance: Advance, sign: 1 | -1): void {
  const { characterId: holderId, label, sessionId, target } = advance;
  for (const [currency, amount] of Object.entries(rulesOf(file).people.grantedBy?.(target) ?? {})) {
    const reason = sign > 0 ? label : `Refunded: ${label}`;
    // Taking one back cites it, and so has its place in the session.
    const granted = 'holderId = ? AND currency = ? AND reason = ? AND id > ? ORDER BY id LIMIT 1';
    const citesId = ledger.where(file, granted, holderId, currency, label, advance.id)[0]?.id ?? null;
    post(file, { holderId, currency, amount: amount * sign, kind: 'adjustment', reason, sessionId, citesId });
  }
}

export function buyAdvance(
  file: CampaignFile,
  character: Character,
  target: AdvanceTarget,
  given: { sessionId?: Id | null; override?: string } = {},
): Advance {
  if (character.draft) throw new Refusal(`Finish ${character.name} before buying advances.`);
  const sessionId = sessionIdOr(file, given.sessionId);
  const recentAdvances = advancesOf(file, character.id)
    .filter((advance) => advance.sessionId === sessionId)
    .map((advance) => advance.target);
  const person = { ...personOf(file, character), recentAdvances };
  const feature = target.kind === 'rating' ? null : entryOf(file, 'features', target.id);
  const { name } = feature ?? ratingOf(file, person.build, target.id);
  if (feature?.subjectPrompt && !target.subject)
    throw new Refusal(`${name} needs a subject. ${feature.subjectPrompt}`);
  const offer = rulesOf(file).people.offer(person, target);
  if (!offer)
    throw new Refusal(
      `Points cannot ${target.kind === 'shed' ? 'remove' : 'buy'} ${name} for ${character.name}.`,
    );
  enforce(
    file,
    character.id,
    [offer.problem, shortfall(file, character, POINTS, offer.cost)],
    given.override,
  );

  const { label, steps, cost } = offer;
  const row = post(file, {
    holderId: character.id,
    currency: POINTS,
    amount: -cost,
    kind: 'advance',
    reason: label,
    sessionId,
  });
  const advance = advances.insert(file, {
    characterId: character.id,
    target,
    steps,
    label,
    ledgerId: row.id,
    sessionId,
    refunded: false,
  });
  postGrants(file, advance, 1);
  return advance;
}

/** Takes an advance back, and returns the price that was paid for it, whatever it would cost today. */
export function refundAdvance(
  file: CampaignFile,
  advance: Advance,
  given: { reason?: string; override?: string } = {},
): void {
  const character = characters.get(file, advance.characterId);
  const later = advancesOf(file, character.id).findLast(
    ({ id, target }) =>
      id > advance.id && target.id === advance.target.id && target.subject === advance.target.subject,
  );
  enforce(
    file,
    character.id,
    [later && !advance.refunded && `${later.label} was bought on top of it, and should be refunded first.`],
    given.override,
  );
  strikeAdvance(file, advance, given.reason ?? `Refund of ${advance.label}`);
}

/** The same for one that was never bought, which breaks no rule: any later ones are kept, at the price paid. */
export function strikeAdvance(file: CampaignFile, advance: Advance, reason: string): void {
  if (advance.refunded) throw new Refusal(`${advance.label} has already been refunded.`);
  advances.update(file, advance.id, { refunded: true });
  if (advance.ledgerId !== null)
    amend(file, ledger.get(file, advance.ledgerId), { amount: 0, kind: 'refund', reason });
  postGrants(file, advance, -1);
}
