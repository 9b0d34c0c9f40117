import type { Character } from '#shared/characters.ts';
import { BLANK_DRAFT } from '#main/campaign/characters/creation.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Block, Span } from '../layout/blocks.ts';
import { small, unbroken } from '../parts/page-parts.ts';
import type { CharacterSheet } from './character-sheet.ts';

/** No record has this id, so it holds nothing. */
const NOBODY = -1;

/** A player character who is not in the campaign, as they stand before any choice is made. */
export function newcomer(file: CampaignFile, templateId: string | null): Character {
  const build = rulesOf(file).people.startingBuild(templateId);
  return { ...BLANK_DRAFT, id: NOBODY, name: '', kind: 'pc', build, deleted: false };
}

/** A line to write on for the name, the player and each of the game's short facts. */
export function factsToFillIn({ bio }: CharacterSheet): Block {
  const facts = ['Name', 'Player', ...bio.map(({ name }) => name)].map((name, index): Span[] => [
    small(unbroken(`${name} `)),
    { kind: 'blank', width: index === 0 ? 150 : 72 },
    // Tall enough for handwriting.
    { text: '\u2002 ', size: 12 },
  ]);
  return { kind: 'text', text: facts.flat() };
}
