import type { Character } from '#shared/characters.ts';
import { eachOf, pausing } from '#shared/work.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import { characterSubjects } from '../parts/character-subjects.ts';
import { documentTitle } from '../parts/page-parts.ts';
import { characterSheet } from '../sheets/character-sheet.ts';

export const DUPLEX = { name: 'Double-sided: a leaf for each', default: false };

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
      sections: yield* pausing(views, (view) => characterSheet(job, view)),
    };
  },
});
