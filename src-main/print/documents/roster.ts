import { formatAmount } from '#shared/currency.ts';
import { counted, dotted } from '#shared/wording.ts';
import { known } from '#main/campaign/audience/known.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { documentKind } from '../document-kind.ts';
import type { Cell, Column } from '../layout/blocks.ts';
import { bold, campaignFooter, documentTitle, pageHead, ROOM_FOR_NOTES, small } from '../parts/page-parts.ts';
import type { CharacterSheet } from '../sheets/character-sheet.ts';
import { abbreviated, conditionText, gearOf, mainRatings, skillsOf } from '../sheets/in-brief.ts';
import { characterSubjects } from '../parts/character-subjects.ts';

function rosterRow(sheet: CharacterSheet, columns: string[], locale: string | undefined): Cell[] {
  const ratings = mainRatings(sheet);
  const balances = sheet.balances.filter(({ amount }) => amount !== 0);
  const about = dotted([sheet.template, sheet.player]);
  return [
    [bold(sheet.name), small(about && `\n${about}`)],
    ...columns.map((column) => [bold(ratings.find(({ name }) => name === column)?.text ?? '')]),
    [...skillsOf(sheet), ...sheet.features.map(({ name }) => name)].join(', '),
    [
      ...gearOf(sheet),
      ...balances.map(({ currency, amount }) => formatAmount(currency, amount, locale)),
    ].join(', '),
    conditionText(sheet),
  ];
}

export const roster = documentKind({
  name: 'Roster',
  summary: 'A squad, crew or flight on one page, a row each.',
  group: 'For players',
  subjects: {
    none: characterSubjects.none,
    list(file) {
      const leaders = new Set(partyOf(file).map(({ id }) => id));
      return characterSubjects.list(file).map((subject) => {
        const { leaderId, status } = subject.line;
        const follows =
          leaders.has(leaderId ?? 0) && status === 'active' && known.character(subject.character);
        return Object.assign(subject, { extra: subject.extra && !follows });
      });
    },
  },
  build({ file, locale }, chosen) {
    const sheets = chosen.map(({ character }) => handOver(file, 'party', 'sheet', character));
    const names = [...new Set(sheets.flatMap(mainRatings).map(({ name }) => name))];
    const columns: Column[] = [
      {},
      ...names.map((): Column => ({ align: 'center' })),
      { grow: true },
      { grow: true },
      { width: 70 },
    ];
    const header = ['Name', ...abbreviated(names), 'Good at', 'Carrying', 'Condition'];
    const rows = sheets.map((sheet) => rosterRow(sheet, names, locale));
    return {
      title: documentTitle(file, [], 'Roster'),
      sections: [
        {
          footer: campaignFooter(file),
          landscape: true,
          blocks: [
            ...pageHead('Roster', counted(sheets.length, 'character')),
            { kind: 'table', columns, header, rows, padding: 3 },
            ROOM_FOR_NOTES,
          ],
        },
      ],
    };
  },
});
