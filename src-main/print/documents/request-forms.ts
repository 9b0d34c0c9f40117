import { counted, dotted } from '#shared/wording.ts';
import { viewFor } from '#main/campaign/audience/view-for.ts';
import { currentMission } from '#main/campaign/missions/missions.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { allowanceOf } from '#main/campaign/support/allowance.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, PrintDocument, Span } from '../layout/blocks.ts';
import {
  bold,
  campaignTitle,
  documentTitle,
  muted,
  ruledHeading,
  small,
  unbroken,
} from '../parts/page-parts.ts';
import { sheetHeader } from '../sheets/character-sheet.ts';
import { supportsOnOffer, timingOf } from './support-cards.ts';

const TICK: Span = { kind: 'tick' };
const FOR_THE_MISSION = { mission: { name: 'Filled in for the current mission', default: true } };

function missionOf({ file, options }: PrintJob): ReturnType<typeof currentMission> {
  return options.mission === true ? currentMission(file) : undefined;
}

/** Boxes to write in, side by side, each under its label. */
function entries(labelled: Record<string, string>): Block {
  const cells = Object.entries(labelled).map(([label, value]) => {
    const blocks: Block[] = [
      { kind: 'text', text: [small(label)] },
      { kind: 'text', text: value || '\u00a0', before: 1, style: { size: 12 } },
    ];
    return { blocks: [{ kind: 'box', border: 0.6, padding: 5, blocks } satisfies Block] };
  });
  return { kind: 'row', gap: 8, cells };
}

function form(job: PrintJob, title: string, figures: [string, string][], body: Block[]): PrintDocument {
  const { file } = job;
  const mission = missionOf(job);
  const missionName = (mission && viewFor(file, 'party', 'mission', mission)?.name) ?? '';
  const decision: Span[] = [
    TICK,
    ' Granted\u2003\u2003',
    TICK,
    ' Granted in part\u2003\u2003',
    TICK,
    ' Refused',
  ];
  const blocks: Block[] = [
    ...sheetHeader(title, campaignTitle(file), figures),
    entries({ 'Asked for by': '', Mission: missionName, Date: '' }),
    ...body,
    ruledHeading('Why it is needed'),
    { kind: 'lines', count: 3, pitch: 20 },
    ruledHeading('Decision'),
    { kind: 'text', text: decision, before: 8, keepWithNext: true },
    entries({ Remarks: '', Signed: '' }),
  ];
  return {
    title: documentTitle(file, [], title),
    sections: [{ footer: campaignTitle(file), blocks: [{ kind: 'onePage', blocks }] }],
  };
}

function blankRows(header: string[], count: number): Block {
  const rows = Array.from({ length: count }, () => header.map(() => ''));
  return {
    kind: 'table',
    columns: header.map((_, index) => (index === 0 ? { grow: true } : { width: 90 })),
    header,
    rows,
    padding: 4.5,
  };
}

export const supportForm = documentKind({
  name: 'Support request form',
  summary: 'What is on offer, for players to tick and hand in.',
  group: 'Cards and forms',
  options: FOR_THE_MISSION,
  build(job) {
    const { file } = job;
    const mission = missionOf(job);
    const allowance = mission && rulesOf(file).support?.allowance && allowanceOf(file, mission);
    const rows = supportsOnOffer(file).map(({ terms }): Cell[] => [
      [TICK, '\u00a0', bold(terms.name)],
      [terms.summary, small(terms.restricted ? '  Needs special approval.' : '')],
      [muted(dotted([terms.uses === null ? 'no limit' : counted(terms.uses, 'use'), timingOf(terms)]))],
    ]);
    const offers: Block[] = [
      ruledHeading('On offer'),
      { kind: 'table', columns: [{ width: 115 }, { grow: true }, { width: 90 }], rows, padding: 3 },
    ];
    return form(
      job,
      'Support request',
      allowance ? [[`${allowance.left} of ${allowance.total}`, 'supports left']] : [],
      [
        ...(rows.length > 0 ? offers : []),
        ruledHeading(rows.length > 0 ? 'Something else' : 'Help wanted'),
        blankRows(['What', 'Where', 'When'], rows.length > 0 ? 3 : 14),
      ],
    );
  },
});

/** The mission kit, in a game that has one: each slot, with a box beside all that fits it. */
function kitBlocks(file: CampaignFile): Block[] {
  const { support, content } = rulesOf(file);
  if (!support?.kit) return [];
  const rows = support.kit.slots.map((slot): Cell[] => [
    [
      bold(slot.name),
      small(slot.limit === null ? '' : `\n${slot.limit} ${slot.team ? 'for the team' : 'each'}`),
    ],
    [...content.items.values()]
      .filter((item) => slot.accepts(item))
      .flatMap((item) => viewFor(file, 'party', 'catalogItem', item) ?? [])
      .flatMap(({ name }): Span[] => [TICK, unbroken(` ${name}`), '\u2002 ']),
  ]);
  return [
    ruledHeading('Mission kit'),
    { kind: 'table', columns: [{ width: 115 }, { grow: true }], rows, padding: 2.5 },
    { kind: 'text', text: [small(`Unofficial: ${support.kit.inferred}`)], before: 3 },
  ];
}

export const requisitionForm = documentKind({
  name: 'Requisition form',
  summary: 'For drawing equipment from the quartermaster.',
  group: 'Cards and forms',
  options: FOR_THE_MISSION,
  build(job) {
    const kit = kitBlocks(job.file);
    return form(
      job,
      'Requisition',
      [],
      [
        ...kit,
        ruledHeading(kit.length > 0 ? 'Anything else' : 'Equipment wanted'),
        blankRows(['Item', 'How many', 'Issued', 'Returned'], kit.length > 0 ? 3 : 18),
      ],
    );
  },
});
