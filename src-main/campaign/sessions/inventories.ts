import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { possessionSchema } from '#shared/equipment.ts';
import { id, type Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { possessionsOf } from '../equipment/possessions.ts';
import { playerCharacters } from './roster.ts';
import { currentSession, sessionNumberOf } from './sessions.ts';

const gearSchema = z.array(
  possessionSchema.pick({ itemId: true, quantity: true, worn: true, roundsSpent: true }),
);
type Inventory = z.infer<typeof gearSchema>;

/** What a player character held after a session. There is a row only where it differs from the one before. */
const inventories = table(
  'inventories',
  'inventory',
  z.object({ id, characterId: id, sessionId: id.nullable(), gear: gearSchema }),
);

const sessionNumber = sessionNumberOf('inventories');

function recorded(file: CampaignFile, characterId: Id, number: number): Inventory | undefined {
  const latest = `characterId = ? AND ${sessionNumber} <= ? ORDER BY ${sessionNumber} DESC, id DESC LIMIT 1`;
  return inventories.where(file, latest, characterId, number)[0]?.gear;
}

/** Notes what everyone holds, as the current session is about to give way to the next. */
export function takeInventories(file: CampaignFile): void {
  const session = currentSession(file);
  for (const { id: characterId } of playerCharacters(file)) {
    const gear = gearSchema.parse(possessionsOf(file, characterId));
    if (isDeepStrictEqual(gear, recorded(file, characterId, session?.number ?? 0))) continue;
    inventories.insert(file, { characterId, sessionId: session?.id ?? null, gear });
  }
}

/** What a character held after the session with that number. Undefined when nothing was noted by then. */
export function inventoryAfter(file: CampaignFile, characterId: Id, number: number): Inventory | undefined {
  return number >= (currentSession(file)?.number ?? 0)
    ? gearSchema.parse(possessionsOf(file, characterId))
    : recorded(file, characterId, number);
}
