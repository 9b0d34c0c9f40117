import { z } from 'zod';
import type { Character } from '#shared/characters.ts';
import { id, key, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionIdOr } from '../sessions/sessions.ts';
import { sheetOf } from './person.ts';

const featureUses = table(
  'feature_uses',
  'use of a trait',
  z.object({ id, characterId: id, featureId: key, sessionId: id.nullable(), used: z.int().min(0) }),
);

function usesIn(
  file: CampaignFile,
  characterId: Id,
  sessionId: Id | null,
): ReturnType<typeof featureUses.all> {
  return featureUses.where(file, 'characterId = ? AND sessionId IS ?', characterId, sessionId);
}

/** How often each limited feature has been used in a session, the current one by default. A new session starts from none. */
export function usesOf(file: CampaignFile, characterId: Id, when?: Id | null): Record<string, number> {
  const rows = usesIn(file, characterId, sessionIdOr(file, when));
  return Object.fromEntries(rows.map(({ featureId, used }) => [featureId, used]));
}

/** Returns the feature's name. */
export function setUses(
  file: CampaignFile,
  character: Character,
  featureId: string,
  used: number,
  when?: Id | null,
): string {
  const feature = sheetOf(file, character).features.find(({ id }) => id === featureId);
  if (!feature?.usesPerSession) throw new Refusal(`${character.name} has no such trait with uses to count.`);
  if (used > feature.usesPerSession) throw new Refusal(`${feature.name} has no more uses this session.`);
  const sessionId = sessionIdOr(file, when);
  const row = usesIn(file, character.id, sessionId).find((each) => each.featureId === featureId);
  if (row) featureUses.update(file, row.id, { used });
  else featureUses.insert(file, { characterId: character.id, featureId, sessionId, used });
  return feature.name;
}
