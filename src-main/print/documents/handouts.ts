import { dotted } from '#shared/wording.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { handoutsOf } from '#main/campaign/notebook/notes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import type { Section } from '../layout/blocks.ts';
import { campaignTitle, HEAVY_RULE, imageOf, titleBlocks } from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';

function handoutSection(file: CampaignFile, handout: PlayerView<'note'>): Section {
  const image = imageOf(file, handout.picture);
  return {
    footer: campaignTitle(file),
    bookmark: handout.name,
    margin: 52,
    style: { size: 11 },
    blocks: [
      ...titleBlocks(handout.name, handout.byline),
      HEAVY_RULE,
      ...(image ? [{ kind: 'picture', image, height: 300 } as const] : []),
      ...proseBlocks(file, handout.body),
      { kind: 'stamp', text: handout.stamp, before: 24 },
    ],
  };
}

export const handouts = documentKind({
  name: 'Handouts',
  summary: 'The notebook’s handouts, with GM-only text left out.',
  group: 'For players',
  subjects: {
    none: 'There are no handouts yet. Write one in the Notebook.',
    list: (file) => handoutsOf(file).map((note) => ({ id: note.id, name: note.name, note })),
  },
  state: (file, { note }) => handOver(file, 'party', 'note', note),
  build({ file }, chosen) {
    const views = chosen.map(({ note }) => handOver(file, 'party', 'note', note));
    return {
      title: dotted([campaignTitle(file), views.length === 1 ? views[0]?.name : 'Handouts']),
      sections: views.map((view) => handoutSection(file, view)),
    };
  },
});
