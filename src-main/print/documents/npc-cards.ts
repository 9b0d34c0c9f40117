import type { Character } from '#shared/characters.ts';
import { dotted } from '#shared/wording.ts';
import { eachOf } from '#shared/work.ts';
import { known } from '#main/campaign/audience/known.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import type { Block } from '../layout/blocks.ts';
import { card, cardHead, cardSection, LARGE_CARDS, SMALL_CARDS } from '../parts/cards.ts';
import { npcSubjects } from '../parts/character-subjects.ts';
import { campaignFooter, documentTitle, gmFooter, imageOf } from '../parts/page-parts.ts';
import { gmBlocks, proseBlocks } from '../parts/prose.ts';
import { conditionText } from '../sheets/in-brief.ts';
import { runIn, statBlock } from '../sheets/stat-block.ts';

/** For the GM alone: it has their notes. */
function npcCard(file: CampaignFile, character: Character, withNotes: boolean): Block[] {
  const sheet = handOver(file, 'party', 'sheet', character);
  const notes = withNotes ? gmBlocks(file, character.notes) : [];
  return card([
    ...cardHead(
      character.name,
      dotted([sheet.template, character.groupName]),
      imageOf(file, character.portrait, 'thumbnail'),
    ),
    ...statBlock(sheet),
    ...runIn('Now', [conditionText(sheet)]),
    { kind: 'box', style: { italic: true }, blocks: notes, before: 4 },
  ]);
}

export const npcCards = documentKind({
  name: 'NPC cards',
  summary: 'Six to a page, with all the numbers that you need to play each.',
  group: 'For the GM',
  options: { notes: { name: 'With your notes', default: true } },
  subjects: npcSubjects,
  *build({ file, options }, chosen) {
    const cards = yield* eachOf('Making the cards', chosen, ({ character }) =>
      npcCard(file, character, options.notes === true),
    );
    return {
      title: documentTitle(file, [], 'NPC cards'),
      sections: [cardSection(gmFooter(file), LARGE_CARDS, cards)],
    };
  },
});

export function faceCard(file: CampaignFile, { name, portrait, story }: PlayerView<'character'>): Block[] {
  const image = imageOf(file, portrait);
  const picture: Block[] = image ? [{ kind: 'picture', image, height: 96, align: 'center' }] : [];
  return card([...cardHead(name, ''), ...picture, ...proseBlocks(file, story)]);
}

export const faceCards = documentKind({
  name: 'NPC cards for players',
  summary: 'Nine to a page: a name, a portrait and what is known, with no numbers.',
  group: 'Cards and forms',
  subjects: {
    none: 'Players know of no NPC yet. Share one on their screen under Characters.',
    list: (file) => npcSubjects.list(file).filter(({ character }) => known.character(character)),
  },
  *build({ file }, chosen) {
    const cards = yield* eachOf('Making the cards', chosen, ({ character }) =>
      faceCard(file, handOver(file, 'party', 'character', character)),
    );
    return {
      title: documentTitle(file, [], 'People'),
      sections: [cardSection(campaignFooter(file), SMALL_CARDS, cards)],
    };
  },
});
