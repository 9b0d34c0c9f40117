import type { Character } from '#shared/characters.ts';
import type { QuickNpcRequest } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { withDice } from '../dice/generator.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { addFinished, type NewCharacter } from './creation.ts';
import { randomName } from './names.ts';
import { leaderOf } from './person.ts';

export type QuickNpc = Omit<QuickNpcRequest, 'leader'> &
  Partial<Pick<Character, 'name' | 'kind' | 'leaderId' | 'groupName'>>;

/** Rolls up an NPC by the game's rule, with the campaign's dice. With no name, the dice choose one. */
export function addQuickNpc(
  file: CampaignFile,
  { templateId, best, fair, name, ...rest }: QuickNpc,
): Character {
  if (templateId !== null) entryOf(file, 'templates', templateId);
  for (const ratingId of [...best, ...fair]) entryOf(file, 'ratings', ratingId);
  const leader = leaderOf(file, rest.leaderId ?? null);
  return withDice(file, (random) => {
    const { build, kit } = rulesOf(file).people.quickNpc({ templateId, best, fair, leader }, random);
    return addFinished(
      file,
      { kind: 'npc', ...rest, name: name ?? randomName(random), build, veteran: true },
      kit,
    );
  });
}

/** Copies a ready-made person out of the library, exactly as printed. */
export function addReadyMade(
  file: CampaignFile,
  entryId: string,
  changes: Partial<NewCharacter> = {},
): Character {
  const { name, kind, build, bio, kit, opening, summary, inferred } = entryOf(file, 'people', entryId);
  const notes = inferred ? `Unofficial: ${inferred}` : '';
  const fresh = { name, kind, build, bio, story: summary, notes, veteran: true, ...changes };
  return addFinished(file, fresh, kit, Object.keys(opening).length > 0 ? opening : undefined);
}
