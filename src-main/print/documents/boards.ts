import type { Encounter } from '#shared/encounters.ts';
import { statusName, type FightView } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { capitalised, dotted } from '#shared/wording.ts';
import { outlookOf } from '#main/campaign/encounters/builder-view.ts';
import { encounters, fightRulesOf } from '#main/campaign/encounters/encounters.ts';
import { fightUnderWay, stateOf } from '#main/campaign/encounters/fights.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { viewFight } from '#main/rules/encounter/view.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { bold, documentTitle, gmFooter, pageHead, ruledHeading, small } from '../parts/page-parts.ts';

/** A fight under way prints as it stands, and any other as it would open. */
function viewOf(file: CampaignFile, encounter: Encounter): FightView {
  const record = fightUnderWay(file, encounter.id);
  if (record) return viewFight(fightRulesOf(file), stateOf(file, record));
  const { opening, problem } = outlookOf(file, encounter);
  if (!opening) throw new Refusal(`${encounter.name} cannot be printed yet. ${problem}`);
  return opening;
}

function rosterBlocks({ sides, figures, board }: FightView): Block[] {
  const labels = new Map(board?.tokens.map(({ who, label }) => [who, label]));
  return sides.flatMap(({ name }, index): Block[] => {
    const rows = figures
      .filter(({ side, status }) => side === index && status !== 'removed')
      .map((figure): Cell[] => [
        [bold(labels.get(figure.who) ?? '')],
        [bold(figure.name), small(figure.status === 'active' ? '' : ` ${statusName(figure.status)}`)],
        dotted(figure.stats.map((stat) => `${stat.name} ${stat.text}`)),
        figure.tags.join(', '),
        '',
      ]);
    const header = ['', 'Name', 'Numbers', 'State', 'Notes'];
    return rows.length === 0
      ? []
      : [
          ruledHeading(name),
          { kind: 'table', columns: [{}, {}, { grow: true }, {}, { width: 70 }], header, rows },
        ];
  });
}

function boardBlocks(name: string, view: FightView): Block[] {
  const { board, round, roundWord } = view;
  const facts = board?.facts.map((fact) => `${fact.name}: ${fact.text}`) ?? [];
  return [
    ...pageHead(name, dotted([`${capitalised(roundWord)} ${round}`, ...facts])),
    ...(board && board.places.length > 0 ? [{ kind: 'board' as const, board, before: 10 }] : []),
    ...rosterBlocks(view),
  ];
}

export const boards = documentKind({
  name: 'Boards',
  summary: 'An encounter’s map with its tokens and roster, as it opens or as the fight now stands.',
  group: 'For the GM',
  offered: (file) => rulesOf(file).fight?.board !== undefined,
  subjects: {
    none: 'Add an encounter first.',
    list: (file) =>
      encounters.all(file).map((encounter) => ({ id: encounter.id, name: encounter.name, encounter })),
  },
  build: ({ file }, chosen) => ({
    title: documentTitle(file, chosen, 'Boards'),
    sections: chosen.map(({ name, encounter }) => ({
      bookmark: name,
      footer: gmFooter(file),
      blocks: boardBlocks(name, viewOf(file, encounter)),
    })),
  }),
});
