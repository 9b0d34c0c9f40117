import type { Character } from '#shared/characters.ts';
import { compareNames } from '#shared/names.ts';
import { dotted } from '#shared/wording.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { rosterOf, type RosterLine } from '#main/campaign/characters/roster.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Subject } from '../document-kind.ts';

export interface CharacterSubject extends Subject {
  line: RosterLine;
  /** Read when it is wanted, since few of thousands are printed. */
  readonly character: Character;
}

function subjectOf(
  file: CampaignFile,
  line: RosterLine,
  sort: string | false,
  isUsual: boolean,
): CharacterSubject {
  const { id, name, draft, status } = line;
  return {
    id,
    name,
    line,
    detail: dotted([sort, draft && 'draft', status !== 'active' && status]),
    extra: !isUsual || draft || status !== 'active',
    get character() {
      return characters.get(file, id);
    },
  };
}

/** The party first. Everyone else is printed only when asked for. */
export const characterSubjects = {
  none: 'There are no characters yet. Make one under Characters.',
  list: (file: CampaignFile): CharacterSubject[] =>
    [
      ...rosterOf(file, 'pc').map((line) => subjectOf(file, line, false, true)),
      ...rosterOf(file, 'npc').map((line) => subjectOf(file, line, 'NPC', false)),
    ].sort((a, b) => Number(a.extra) - Number(b.extra)),
};

export const npcSubjects = {
  none: 'There are no NPCs yet. Make one under Characters.',
  list: (file: CampaignFile): CharacterSubject[] =>
    rosterOf(file, 'npc')
      .sort((a, b) => compareNames(a.groupName, b.groupName))
      .map((line) => subjectOf(file, line, line.groupName, true)),
};
