import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { Outcome } from '#shared/missions.ts';
import { Refusal } from '#shared/refusal.ts';
import { rollDie } from '#main/rules/random.ts';
import { ratingValue } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awardRulesOf } from '../awards/awards.ts';
import { advances } from '../characters/characters.ts';
import { currentBuild } from '../characters/person.ts';
import { withDice } from '../dice/generator.ts';
import { entryOf, rulesOf } from '../ruleset.ts';

/** Makes a survivor's improvement roll, in a game that has one. What it gives is an advance that cost nothing. */
export function rollToImprove(
  file: CampaignFile,
  survivor: Character,
  { outcome, face: typed, sessionId }: { outcome: Outcome; face: number | undefined; sessionId: Id | null },
): string[] {
  const { improvement } = awardRulesOf(file);
  if (!improvement || outcome === 'drawn') return [];
  const { ratingId, sides } = improvement;
  if (typed !== undefined && typed > sides) throw new Refusal(`A d${sides} cannot show ${typed}.`);
  // Thrown even when a real die is typed in, so that typing one never changes anyone else's.
  const thrown = withDice(file, (random) => rollDie(random, sides));
  const face = typed ?? thrown;

  const { content, people } = rulesOf(file);
  const rating = ratingValue(content, currentBuild(file, survivor), ratingId);
  const steps = improvement.steps(rating, outcome, face);
  const before = `${entryOf(file, 'ratings', ratingId).name} ${people.formatRating(rating)}`;
  if (steps === 0) return [`${survivor.name} rolls ${face} and stays at ${before}.`];
  const label = `${before} → ${people.formatRating(rating + steps)}`;
  const target = { kind: 'rating', id: ratingId, subject: '' } as const;
  advances.insert(file, {
    characterId: survivor.id,
    target,
    steps,
    label,
    ledgerId: null,
    sessionId,
    refunded: false,
  });
  return [`${survivor.name} rolls ${face}: ${label}.`];
}
