import type { Template } from '#shared/content/people.ts';
import { dotted } from '#shared/wording.ts';
import { gameForPlayers, handOver, viewFor } from '#main/campaign/audience/view-for.ts';
import { personOf } from '#main/campaign/characters/person.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, Section, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignTitle,
  documentTitle,
  gridOf,
  inColumns,
  ROOM_FOR_NOTES,
  ruledHeading,
  small,
} from '../parts/page-parts.ts';
import { sheetHeader } from '../sheets/character-sheet.ts';
import { factsToFillIn, newcomer } from '../sheets/newcomer.ts';
import type { RatingGroups } from '../sheets/ratings.ts';
import { DUPLEX } from './sheets.ts';
import { startingKit, templateSubjects } from './template-menu.ts';

const BLANK: Span = { kind: 'blank', width: 20 };

function allocation({ name, head, lines }: RatingGroups[number], isOpen: (id: string) => boolean): Block[] {
  const ratings = head && isOpen(head.id) ? [head, ...lines] : lines;
  const rows = ratings.map((rating): Cell[] => [
    rating === head ? [bold(rating.name)] : rating.name,
    // A skill follows its attribute, so it has no start of its own while that can still change.
    isOpen(rating.id)
      ? [
          small(ratings[0] === head && rating !== head ? '+' : `${rating.text}\u00a0+`),
          BLANK,
          small('='),
          BLANK,
        ]
      : rating.text,
  ]);
  return [
    ruledHeading(name, head && !isOpen(head.id) ? head.text : undefined),
    { kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows, plain: true },
    ...(head ? [{ kind: 'lines', count: 1, pitch: 13 } as const] : []),
  ];
}

function featureChoices(file: CampaignFile): Block[] {
  const features = [...rulesOf(file).content.features.values()].flatMap(
    (feature) => viewFor(file, 'party', 'feature', feature) ?? [],
  );
  return [...Map.groupBy(features, ({ group }) => group)].flatMap(([group, members]) => {
    const rows = members.map(({ name, summary, price, needsSubject }): Cell[] => [
      [{ kind: 'tick' }],
      [bold(`${name} `), needsSubject ? { kind: 'blank', width: 40 } : '', small(` ${summary}`)],
      price,
    ]);
    return inColumns(
      [ruledHeading(group), { kind: 'table', columns: [{}, { grow: true }, { align: 'right' }], rows }],
      2,
    );
  });
}

function worksheet({ file, locale, options }: PrintJob, template: Template): Section {
  const { people } = rulesOf(file);
  const character = newcomer(file, template.id);
  const person = personOf(file, character);
  const [sheet, about] = [
    handOver(file, 'party', 'sheet', character),
    handOver(file, 'party', 'template', template),
  ];
  const budgets = people
    .review(person)
    .budgets.map(({ name, text }): [string, string] => [text.replace(/^.* of /, ''), name.toLowerCase()]);
  const groups = sheet.groups.map((group) =>
    allocation(group, (id) => people.creationRange(person, id) !== null),
  );
  const blocks: Block[] = [
    ...sheetHeader(about.name, about.summary, budgets),
    factsToFillIn(sheet),
    { kind: 'box', shaded: true, blocks: [{ kind: 'text', text: gameForPlayers(file).creationGuide }] },
    ...gridOf(groups, groups.length > 1 ? 3 : 2),
    { ...startingKit(about, locale), before: 10 },
  ];
  return {
    footer: dotted([campaignTitle(file), 'worksheet']),
    bookmark: about.name,
    ownLeaf: options.duplex === true,
    blocks: [{ kind: 'onePage', blocks, tail: featureChoices(file) }, ROOM_FOR_NOTES],
  };
}

export const worksheets = documentKind({
  name: 'Allocation worksheets',
  summary: 'For each template: what there is to spend, and room to spend it.',
  group: 'Session zero',
  options: { duplex: DUPLEX },
  offered: (file) => templateSubjects.list(file).length > 0,
  subjects: templateSubjects,
  build: (job, chosen) => ({
    title: documentTitle(job.file, [], 'Worksheets'),
    sections: chosen.map(({ template }) => worksheet(job, template)),
  }),
});
