import type { Character } from '#shared/characters.ts';
import { dotted } from '#shared/wording.ts';
import { eachOf } from '#shared/work.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type Subject } from '../document-kind.ts';
import { documentTitle } from '../parts/page-parts.ts';
import { characterSheet } from '../sheets/character-sheet.ts';

export const DUPLEX = { name: 'Double-sided: a leaf for each', default: false };

/** The party first. Everyone else is printed only when asked for. */
function listCharacters(file: CampaignFile): (Subject & { character: Character })[] {
  const subjects = characters.where(file, `1 ORDER BY kind = 'npc', id`).map((character) => {
    const status = statusOf(file, character.id);
    const detail = dotted([
      character.kind === 'npc' && 'NPC',
      character.draft && 'draft',
      status !== 'active' && status,
    ]);
    return { id: character.id, name: character.name, detail, extra: detail !== '', character };
  });
  return subjects.toSorted((a, b) => Number(a.extra) - Number(b.extra));
}

export const characterSubjects = {
  none: 'There are no characters yet. Make one under Characters.',
  list: listCharacters,
};

/** A sheet goes to the character's own player. */
export function ownSheet(file: CampaignFile, character: Character): PlayerView<'sheet'> {
  return handOver(file, character.id, 'sheet', character);
}

export const sheets = documentKind({
  name: 'Character sheets',
  summary: 'A page each, with pools, ranges and prices worked out.',
  group: 'For players',
  options: {
    story: { name: 'With their story', default: true },
    duplex: DUPLEX,
  },
  subjects: characterSubjects,
  state: (file, { character }) => ownSheet(file, character),
  *build(job, chosen) {
    const views = yield* eachOf('Working out the sheets', chosen, ({ character }) =>
      ownSheet(job.file, character),
    );
    return {
      title: documentTitle(job.file, views, 'Character sheets'),
      sections: views.map((view) => characterSheet(job, view)),
    };
  },
});
