import { formatAmount } from '#shared/currency.ts';
import { counted, dotted } from '#shared/wording.ts';
import { known } from '#main/campaign/audience/known.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import { documentKind } from '../document-kind.ts';
import type { Cell, Column, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignFooter,
  documentTitle,
  HEAVY_RULE,
  ROOM_FOR_NOTES,
  small,
  titleBlocks,
} from '../parts/page-parts.ts';
import type { CharacterSheet } from '../sheets/character-sheet.ts';
import { characterSubjects } from './sheets.ts';

/** Attributes, or the stats of a game that has none. */
function mainRatings({ groups }: CharacterSheet): { name: string; text: string }[] {
  return groups.flatMap(({ head, lines }) => head ?? lines);
}

function conditionText({ tracks }: CharacterSheet): Span[] {
  const levels = tracks.flatMap((track) => track.levels.slice(1).filter(({ id }) => id === track.level));
  return [levels.map(({ name }) => name).join(', ')];
}

function rosterRow(sheet: CharacterSheet, columns: string[], locale: string | undefined): Cell[] {
  const ratings = mainRatings(sheet);
  const skills = sheet.groups.flatMap(({ head, lines }) =>
    head ? lines.filter(({ trained }) => trained) : [],
  );
  const gear = sheet.gear.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
  const balances = sheet.balances.filter(({ amount }) => amount !== 0);
  const about = dotted([sheet.template, sheet.player]);
  return [
    [bold(sheet.name), small(about && `\n${about}`)],
    ...columns.map((column) => [bold(ratings.find(({ name }) => name === column)?.text ?? '')]),
    [
      ...skills.map(({ name, text }) => `${name}\u00a0${text}`),
      ...sheet.features.map(({ name }) => name),
    ].join(', '),
    [...gear, ...balances.map(({ currency, amount }) => formatAmount(currency, amount, locale))].join(', '),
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
        const { character } = subject;
        const follows =
          leaders.has(character.leaderId ?? 0) &&
          known.character(character) &&
          statusOf(file, character.id) === 'active';
        return { ...subject, extra: subject.extra && !follows };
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
    const short = names.map((name) =>
      name.length > 4 ? [...name].slice(0, 3).join('').toUpperCase() : name,
    );
    const header = [
      'Name',
      ...(new Set(short).size === names.length ? short : names),
      'Good at',
      'Carrying',
      'Condition',
    ];
    const rows = sheets.map((sheet) => rosterRow(sheet, names, locale));
    return {
      title: documentTitle(file, [], 'Roster'),
      sections: [
        {
          footer: campaignFooter(file),
          landscape: true,
          blocks: [
            ...titleBlocks('Roster', counted(sheets.length, 'character')),
            HEAVY_RULE,
            { kind: 'table', columns, header, rows, padding: 3 },
            ROOM_FOR_NOTES,
          ],
        },
      ],
    };
  },
});
