import { z } from 'zod';
import type { Character } from '#shared/characters.ts';
import { id, type Id } from '#shared/fields.ts';
import type { Note } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { characters, partyOf } from '../characters/characters.ts';
import { logEvent, openSession, plannedOrCurrent } from '../sessions/sessions.ts';

/** One character's player was given one handout. */
const giftSchema = z.object({
  id,
  noteId: id,
  characterId: id,
  sessionId: id.nullable(),
  deleted: z.boolean(),
});
type Gift = z.infer<typeof giftSchema>;

export const gifts = table('handout_gifts', 'handout given', giftSchema);

export function giftsOf(file: CampaignFile, noteId: Id): Gift[] {
  return gifts.where(file, 'noteId = ? ORDER BY id', noteId);
}

/** Those whom a handout is addressed to, or else the party. */
export function readersOf(file: CampaignFile, { audience, recipients }: Note): Character[] {
  if (audience === 'everyone') return partyOf(file);
  return characters.among(file, [...new Set(recipients)]);
}

function without(file: CampaignFile, noteId: Id, readers: Character[]): Character[] {
  const holders = new Set(giftsOf(file, noteId).map(({ characterId }) => characterId));
  return readers.filter((reader) => !holders.has(reader.id));
}

/** The readers who do not have it yet. */
export function awaiting(file: CampaignFile, handout: Note): Character[] {
  return without(file, handout.id, readersOf(file, handout));
}

/** Gives it to each of them who does not have it, and returns those. */
export function giveHandout(
  file: CampaignFile,
  handout: Note,
  to: Character[],
  session?: Id | null,
): Character[] {
  if (handout.kind !== 'handout') throw new Refusal(`${handout.name} is not a handout.`);
  const sessionId = plannedOrCurrent(file, session);
  const takers = without(file, handout.id, to);
  for (const taker of takers) gifts.insert(file, { noteId: handout.id, characterId: taker.id, sessionId });
  if (takers.length > 0 && sessionId === openSession(file)?.id) {
    logEvent(file, `Gave “${handout.name}” to ${listed(takers.map(({ name }) => name))}`, handout.id);
  }
  return takers;
}
