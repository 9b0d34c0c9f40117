import { dotted } from '#shared/wording.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { vehicles as vehicleRows } from '#main/campaign/vehicles/vehicles.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, Section, Span } from '../layout/blocks.ts';
import {
  bold,
  documentTitle,
  inColumns,
  ROOM_FOR_NOTES,
  ruledHeading,
  small,
  tally,
} from '../parts/page-parts.ts';
import { sheetHeader, sheetSection } from '../sheets/character-sheet.ts';
import { DUPLEX } from './sheets.ts';

type VehicleSheet = PlayerView<'vehicle'>;

function tableUnder(title: string, table: Omit<Extract<Block, { kind: 'table' }>, 'kind'>): Block[] {
  return table.rows.length > 0 ? [ruledHeading(title), { kind: 'table', ...table }] : [];
}

function valuesUnder(title: string, values: VehicleSheet['stats']): Block[] {
  const rows = values.map(({ name, text, ours }): Cell[] => [name + (ours ? '*' : ''), [bold(text)]]);
  return inColumns(tableUnder(title, { columns: [{ grow: true }, { align: 'right' }], rows }), 3);
}

function fittingName({ name, lost }: { name: string; lost: boolean }): Span[] {
  return [{ text: name, bold: true, strike: lost }, small(lost ? ' knocked out' : '')];
}

export function vehicleSheet(job: PrintJob, sheet: VehicleSheet): Section {
  const weapons = sheet.weapons.map((weapon): Cell[] => {
    const { cells, ammunition } = weapon;
    return [
      fittingName(weapon),
      ...cells,
      ammunition ? tally(ammunition.full - ammunition.left, ammunition.full) : '',
    ];
  });
  const crew = sheet.posts.map(({ name, places, members }): Cell[] => [
    [bold(name), small(places > 1 ? ` ${places} places` : '')],
    members.join(', '),
  ]);
  const inferred = [...sheet.stats, ...sheet.rolls].some(({ ours }) => ours);
  const header = ['Weapon', ...sheet.weaponColumns, 'Ammunition'];
  const blocks: Block[] = [
    ...sheetHeader(
      sheet.name,
      dotted([sheet.design !== sheet.name && sheet.design, sheet.destroyed && 'destroyed']),
      [],
    ),
    ...valuesUnder('Ratings', sheet.stats),
    ...valuesUnder('Rolls', sheet.rolls),
    { kind: 'text', text: [small(inferred ? '* unofficial' : '')], align: 'right', before: 3 },
    ...tableUnder('Weapons', { columns: header.map(() => ({})), header, rows: weapons }),
    ...tableUnder('Systems', {
      columns: [{}, { grow: true }],
      rows: sheet.systems.map((system) => [fittingName(system), system.summary]),
    }),
    ...tableUnder('Damage', {
      columns: [{}, {}, { grow: true }],
      rows: sheet.tracks.map(({ name, effect, most, taken }) => [
        [bold(name)],
        tally(taken, most),
        [small(effect)],
      ]),
    }),
    ...tableUnder('Aboard', { columns: [{}, { grow: true }], rows: crew }),
  ];
  return sheetSection(job, sheet.name, [{ kind: 'onePage', blocks }, ROOM_FOR_NOTES]);
}

export const vehicles = documentKind({
  name: 'Vehicle sheets',
  summary: 'Vehicles and aircraft, with boxes for damage and ammunition.',
  group: 'For players',
  options: { duplex: DUPLEX },
  subjects: {
    none: 'There are no vehicles yet. Add one under Vehicles.',
    list(file) {
      const party = new Map(partyOf(file).map(({ id, name }) => [id, name]));
      return vehicleRows.all(file).map((vehicle) => {
        const pilot = party.get(vehicle.pilotId ?? 0);
        const detail = vehicle.destroyed ? 'destroyed' : pilot;
        return { id: vehicle.id, name: vehicle.name, detail, extra: vehicle.destroyed || !pilot, vehicle };
      });
    },
  },
  state: (file, { vehicle }) => handOver(file, 'party', 'vehicle', vehicle),
  build(job, chosen) {
    const views = chosen.map(({ vehicle }) => handOver(job.file, 'party', 'vehicle', vehicle));
    return {
      title: documentTitle(job.file, views, 'Vehicle sheets'),
      sections: views.map((view) => vehicleSheet(job, view)),
    };
  },
});
