import { advanceSchema, characterSchema, playerSchema, type Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { byName } from '#shared/names.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { statusOf } from './conditions.ts';

export const characters = table('characters', 'character', characterSchema);
export const players = table('players', 'player', playerSchema);
export const advances = table('advances', 'advance', advanceSchema);

/** The finished player characters, whatever has become of them. */
export function playerCharacters(file: CampaignFile): Character[] {
  return characters.where(file, `kind = 'pc' AND NOT draft ORDER BY id`);
}

/** The player characters who are in play: finished, and not retired, captured or dead. */
export function partyOf(file: CampaignFile): Character[] {
  return file.remember(playerCharacters).filter((character) => statusOf(file, character.id) === 'active');
}

/** A character or the party, as someone who can hold money and equipment. */
export function holderOf(file: CampaignFile, holderId: Id): { id: Id; name: string } {
  return { id: holderId, name: holderId === PARTY ? 'the party' : characters.get(file, holderId).name };
}

/** For putting right what is past, which may concern someone who has been deleted since. */
export function holderName(file: CampaignFile, holderId: Id): string {
  return characters.find(file, holderId)?.name ?? holderOf(file, holderId).name;
}

type Named = Pick<Character, 'id' | 'name' | 'kind' | 'groupName'>;

/** Every finished character, for choosing among: the player characters and then the others, each by name. */
export function charactersByName(file: CampaignFile): Named[] {
  return file
    .all<Named>(
      'SELECT id, name, kind, groupName FROM characters WHERE NOT deleted AND NOT draft ORDER BY name',
    )
    .sort((a, b) => Number(a.kind === 'npc') - Number(b.kind === 'npc') || byName(a, b));
}
