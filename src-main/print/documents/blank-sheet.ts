import { lineFor } from '#main/campaign/audience/links.ts';
import { gameForPlayers, handOver } from '#main/campaign/audience/view-for.ts';
import { personOf } from '#main/campaign/characters/person.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { documentKind } from '../document-kind.ts';
import type { Block } from '../layout/blocks.ts';
import {
  campaignTitle,
  documentTitle,
  namedTable,
  ROOM_FOR_NOTES,
  ruledHeading,
} from '../parts/page-parts.ts';
import { derivedBlocks, sheetHeader, trackBlocks } from '../sheets/character-sheet.ts';
import { factsToFillIn, newcomer } from '../sheets/newcomer.ts';
import { ratingBlocks } from '../sheets/ratings.ts';

const WEAPON_ROWS = 3;

function linesUnder(title: string): { blocks: Block[] } {
  return { blocks: [ruledHeading(title), { kind: 'lines', count: 5, pitch: 15 }] };
}

export const blankSheet = documentKind({
  name: 'Blank sheet',
  summary: 'The game’s sheet, to fill in by hand.',
  group: 'Session zero',
  build({ file }) {
    const { content, people } = rulesOf(file);
    const character = newcomer(file, null);
    const sheet = handOver(file, 'party', 'sheet', character);
    const unrated = { text: '', rolls: '', trained: false, cost: null };
    const groups = sheet.groups.map(({ name, head, lines }) => ({
      name,
      head: head && { ...head, ...unrated },
      lines: lines.map((line) => ({ ...line, ...unrated })),
    }));
    // A game shows a table only to someone who has a use for it, so this asks as if carrying everything.
    const gear = [...content.items.values()].map((item) => ({
      item,
      quantity: 1,
      worn: false,
      roundsSpent: 0,
    }));
    const { tables } = people.sheet({ ...personOf(file, character), gear });
    const line = (text: string): string => lineFor(file, 'party', text);
    const rows = Array.from({ length: WEAPON_ROWS }, () => []);
    const blocks: Block[] = [
      ...sheetHeader(
        gameForPlayers(file).name,
        'Character sheet',
        sheet.balances.map(({ currency }) => ['\u00a0', currency.name.toLowerCase()]),
      ),
      factsToFillIn(sheet),
      ...ratingBlocks(groups, ''),
      ...derivedBlocks(sheet.derived.map(({ name }) => ({ name, text: '', ours: false }))),
      ...tables.flatMap(({ title, columns }) =>
        namedTable({ title: line(title), columns: columns.map(line), rows }),
      ),
      ...trackBlocks(sheet.tracks),
      {
        kind: 'row',
        cells: [
          linesUnder('Equipment'),
          linesUnder(content.features.size > 0 ? 'Abilities and traits' : 'Story'),
        ],
      },
    ];
    return {
      title: documentTitle(file, [], 'Blank sheet'),
      sections: [{ footer: campaignTitle(file), blocks: [{ kind: 'onePage', blocks }, ROOM_FOR_NOTES] }],
    };
  },
});
