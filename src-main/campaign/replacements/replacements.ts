import { z } from 'zod';
import { possessionSchema } from '#shared/equipment.ts';
import type { Character } from '#shared/characters.ts';
import { amount, id, key, type Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { addQuickNpc } from '../characters/npcs.ts';
import { statusAfter } from '../sessions/roster.ts';
import { sessions } from '../sessions/sessions.ts';
import { crewedBy } from '../vehicles/crew.ts';
import { vehicles } from '../vehicles/vehicles.ts';

/** What went from a character to their successor. */
const estateSchema = z.object({
  items: z.array(
    z.object({ itemId: key, quantity: z.int().min(1), source: possessionSchema.shape.source.optional() }),
  ),
  vehicleIds: z.array(id),
  followerIds: z.array(id),
  /** The vehicles in whose crew they had a post. */
  postIds: z.array(id).default([]),
  balances: z.record(key, amount),
  /** What the successor was to have all of, however it is corrected: `GEAR`, and currencies. */
  whole: z.array(key).default([]),
  /** The ledger rows that passed it on, and the hand-overs of what was entered late in the same session. */
  rowIds: z.array(id).default([]),
});

export const GEAR = 'gear';

export type Estate = z.infer<typeof estateSchema>;

export const emptyEstate: Estate = {
  items: [],
  vehicleIds: [],
  followerIds: [],
  postIds: [],
  balances: {},
  whole: [],
  rowIds: [],
};

const replacementSchema = z.object({
  id,
  characterId: id,
  successorId: id,
  sessionId: id.nullable(),
  /** Kept so that it can be handed back, should the loss be retconned. */
  passed: estateSchema,
  handedBack: z.boolean(),
});
export type Replacement = z.infer<typeof replacementSchema>;

export const replacements = table('replacements', 'replacement', replacementSchema);

/** The latest replacement of a character, unless it was handed back or the successor was deleted. */
export function successorOf(
  file: CampaignFile,
  characterId: Id,
): (Replacement & { name: string }) | undefined {
  const [latest] = replacements.where(
    file,
    'characterId = ? AND NOT handedBack ORDER BY id DESC',
    characterId,
  );
  const successor = latest && characters.live(file, latest.successorId);
  return latest && successor && { ...latest, name: successor.name };
}

/** The replacements that pass on the whole of something, oldest first. */
export function passingAll(file: CampaignFile, what: string, characterId?: Id): Replacement[] {
  return file
    .remember(standing)
    .filter(
      (each) => each.passed.whole.includes(what) && (characterId ?? each.characterId) === each.characterId,
    );
}

function standing(file: CampaignFile): Replacement[] {
  return replacements.where(file, 'NOT handedBack ORDER BY id');
}

/** Whether something entered for a session after the replacement in it must have come first, as they never came back. */
export function isLastSession(file: CampaignFile, replacement: Replacement, sessionId: Id | null): boolean {
  if (sessionId !== replacement.sessionId) return false;
  return statusAfter(file, replacement.characterId, sessions.find(file, sessionId)?.number ?? 0) !== 'active';
}

export function notePassed(file: CampaignFile, id: Id, change: (passed: Estate) => Partial<Estate>): void {
  const { passed } = replacements.get(file, id);
  replacements.update(file, id, { passed: { ...passed, ...change(passed) } });
}

/** Puts a successor at whatever post another holds in the crews of these vehicles. */
export function takeOverPosts(file: CampaignFile, fromId: Id, toId: Id, vehicleIds: Id[]): void {
  for (const vehicle of crewedBy(file, fromId).filter(({ id }) => vehicleIds.includes(id))) {
    const others = vehicle.crew.filter(({ characterId }) => characterId !== toId);
    const crew = others.map((seat) => (seat.characterId === fromId ? { ...seat, characterId: toId } : seat));
    vehicles.update(file, vehicle.id, {
      crew: crew.filter(({ characterId }) => characterId !== vehicle.pilotId),
    });
  }
}

/** Rolls up a new NPC with a dead one's role, leader and post. */
export function recruitInPlaceOf(file: CampaignFile, dead: Character, sessionId: Id | null): Character {
  const { build, leaderId, groupName } = dead;
  const recruit = addQuickNpc(file, {
    templateId: build.templateId,
    best: [],
    fair: [],
    leaderId,
    groupName,
  });
  const postIds = crewedBy(file, dead.id).map(({ id }) => id);
  takeOverPosts(file, dead.id, recruit.id, postIds);
  const replaced = { characterId: dead.id, successorId: recruit.id, sessionId };
  replacements.insert(file, { ...replaced, passed: { ...emptyEstate, postIds }, handedBack: false });
  return recruit;
}
