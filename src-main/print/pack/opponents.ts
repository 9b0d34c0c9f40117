import type { Encounter } from '#shared/encounters.ts';
import type { Side } from '#shared/fight.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { counted, dotted } from '#shared/wording.ts';
import { outlookOf } from '#main/campaign/encounters/builder-view.ts';
import { readOrigin } from '#main/campaign/encounters/origin.ts';
import { contingentsOf } from '#main/campaign/encounters/recruiting.ts';
import { lineUp, sourceName } from '#main/campaign/encounters/summary.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { designOf, mountName } from '#main/campaign/vehicles/vehicle-sheet.ts';
import { machineFor, vehicleRulesOf } from '#main/campaign/vehicles/vehicles.ts';
import type { Recruit } from '#main/rules/encounter/fight-rules.ts';
import { roundWordOf } from '#main/rules/encounter/wording.ts';
import type { Person } from '#main/rules/people.ts';
import { weaponsOf } from '#main/rules/vehicles/machine.ts';
import type { Rider, Riders } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { PrintJob } from '../document-kind.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { cardHead } from '../parts/cards.ts';
import { bold, gridOf, muted } from '../parts/page-parts.ts';
import { gmBlocks } from '../parts/prose.ts';
import { statBlock } from '../sheets/stat-block.ts';
import { forecastBlocks } from './forecast.ts';

/** A crowd is tracked by counting, and needs no line for each. */
const MOST_LINES = 8;

function vehicleBlocks(file: CampaignFile, { vehicle, person }: Recruit, piloted: boolean): Block[] {
  if (!vehicle) return [];
  const rules = vehicleRulesOf(file);
  const machine = machineFor(file, vehicle.state);
  const rider = (aboard: Person): Rider => ({
    id: 0,
    person: aboard,
    sheet: rulesOf(file).people.sheet(aboard),
  });
  const riders: Riders = {
    pilot: piloted ? rider(person) : null,
    at: (postId) => vehicle.crew.filter(({ post }) => post === postId).map((member) => rider(member.person)),
  };
  const rows = weaponsOf(machine).map((mount) => [
    mountName(mount),
    ...rules.weaponCells(machine, mount, riders).map(({ text }) => text),
  ]);
  const figures = [...rules.stats(machine), ...rules.rolls(machine, riders)].map(({ name, text }) => [
    name,
    [bold(text)],
  ]);
  const header = ['Weapon', ...rules.weaponColumns];
  const armed: Block = {
    kind: 'table',
    columns: header.map((_, index) => ({ style: { bold: index === 0 } })),
    header,
    rows,
  };
  return [
    { kind: 'heading', level: 3, text: designOf(machine), before: 7 },
    {
      kind: 'columns',
      count: 3,
      blocks: [{ kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows: figures }],
    },
    ...(rows.length > 0 ? [armed] : []),
  ];
}

/** The numbers of someone whom the GM plays. */
export function personBlocks(file: CampaignFile, person: Person): Block[] {
  const sheet = rulesOf(file).people.sheet(person);
  const tables = sheet.tables.map(({ columns, rows }) => ({
    columns,
    rows: rows.map((row) => row.map(({ text }) => text)),
  }));
  const gear = person.gear.map(({ item, quantity }) => ({ name: item.name, quantity }));
  return statBlock({ ...sheet, tables, gear });
}

/** Stat blocks two across, each whole on one page. */
export function sideBySideBlocks(blocks: Block[][]): Block[] {
  return gridOf(
    blocks.map((each) => [{ kind: 'box', together: true, blocks: each }]),
    2,
  );
}

function aimOf({ goal, atOnce = 0, breaksAfter }: Side, roundWord: string): string {
  return dotted([
    goal.kind === 'hold' && `must hold for ${counted(goal.rounds, roundWord)}`,
    goal.kind === 'escape' && `${goal.count} must escape`,
    atOnce > 0 && `at most ${atOnce} fight at once`,
    breaksAfter > 0 && `breaks after ${counted(breaksAfter, 'loss', 'losses')}`,
  ]);
}

function groupBlocks(file: CampaignFile, { setup: { sides, groups } }: Encounter): Block[] {
  const all = contingentsOf(file, groups).flatMap(({ side, arrives, members }, index) => {
    const who = groups[index]?.who;
    // The party have their own sheets.
    if (!who || who.from === 'party' || members[0]?.person.kind === 'pc') return [];
    const alike = who.from === 'library';
    // A vehicle with nobody in particular aboard rolls as its game says a stock one does.
    const crewed =
      who.from === 'character' ||
      (alike ? who.personId !== null : readOrigin(members[0]?.origin ?? '').characterId !== null);
    const about = dotted([
      sides[side]?.name,
      arrives > 1 && `arrives in ${roundWordOf(rulesOf(file).fight)} ${arrives}`,
    ]);
    const wounds = members
      .slice(0, MOST_LINES)
      .map(({ name }): Cell[] => [[muted(members.length > 1 ? name : 'Hits')]]);
    return members.slice(0, alike ? 1 : undefined).map((recruit) => ({
      mounted: recruit.vehicle !== null,
      blocks: [
        ...cardHead(alike ? sourceName(file, who) : recruit.name, about),
        ...(crewed ? personBlocks(file, recruit.person) : []),
        ...vehicleBlocks(file, recruit, crewed),
        { kind: 'table', columns: [{}], rows: wounds, padding: 2.5, before: 2 } satisfies Block,
      ],
    }));
  });
  return [
    ...all
      .filter(({ mounted }) => mounted)
      .map(({ blocks }): Block => ({ kind: 'box', together: true, blocks, before: 12 })),
    ...sideBySideBlocks(all.filter(({ mounted }) => !mounted).map(({ blocks }) => blocks)),
  ];
}

/** An encounter that cannot start says why, rather than stop the whole pack. */
function groupsOrProblem(file: CampaignFile, encounter: Encounter): Block[] {
  const blocks = orRefusal(() => groupBlocks(file, encounter));
  return blocks instanceof Refusal
    ? [{ kind: 'text', text: blocks.message, style: { tone: 'alert' } }]
    : blocks;
}

export function encounterBlocks({ file, forecast }: PrintJob, encounter: Encounter): Block[] {
  const { name, notes, setup } = encounter;
  const sides = lineUp(file, setup).map(({ name, who }, index): Block => {
    const side = setup.sides[index];
    const about = dotted([who !== name && who, side && aimOf(side, roundWordOf(rulesOf(file).fight))]);
    return { kind: 'text', text: [bold(name), `\u2002${about}`], before: 3, keepWithNext: index === 0 };
  });
  const blocks: Block[] = [
    { kind: 'heading', level: 2, ruled: true, text: name, bookmark: name },
    ...sides,
    ...forecastBlocks(forecast(encounter.id)),
    ...gmBlocks(file, notes),
    ...groupsOrProblem(file, encounter),
  ];
  const board = rulesOf(file).fight?.board && outlookOf(file, encounter).opening?.board;
  const map: Block[] = board?.places.length ? [{ kind: 'board', board, before: 10 }] : [];
  return [{ kind: 'box', together: true, blocks, before: 18 }, ...map];
}
