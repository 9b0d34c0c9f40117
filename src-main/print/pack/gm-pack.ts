import type { Character } from '#shared/characters.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { dotted, listed } from '#shared/wording.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { personOf } from '#main/campaign/characters/person.ts';
import { clocks } from '#main/campaign/clocks/clocks.ts';
import { encounters } from '#main/campaign/encounters/encounters.ts';
import { readersOf } from '#main/campaign/handouts/gifts.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { openThreads } from '#main/campaign/notebook/notes.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { attendeesOf } from '#main/campaign/scenes/checks.ts';
import type { PlannedScene } from '#main/campaign/scenes/plan.ts';
import { chainOf } from '#main/rules/tables/review.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import { isPersonal } from '../documents/handouts.ts';
import { partySummarySection } from '../documents/party-summary.ts';
import { tableBlocks } from '../documents/random-tables.ts';
import { referenceSection } from '../documents/rules-reference.ts';
import { supportsOnCall } from '../documents/support-cards.ts';
import type { Block, Section, Span } from '../layout/blocks.ts';
import { cardHead } from '../parts/cards.ts';
import {
  campaignTitle,
  documentTitle,
  longDate,
  muted,
  pageHead,
  ROOM_FOR_NOTES,
  ruledHeading,
  small,
  tally,
} from '../parts/page-parts.ts';
import { gmBlocks } from '../parts/prose.ts';
import { encounterBlocks, personBlocks, sideBySideBlocks } from './opponents.ts';
import { clockSpans, sceneBlocks } from './scene-blocks.ts';
import { handoutsToGive, onceEach, scenesToPlay, sessionBefore, sessionSubjects } from './sessions.ts';

/** The newest of a long campaign's threads are enough for one evening. */
const MOST_THREADS = 10;

function headed(title: string, blocks: Block[], bookmark?: string): Block[] {
  return blocks.length > 0
    ? [{ kind: 'heading', level: 2, ruled: true, text: title, bookmark, before: 16 }, ...blocks]
    : [];
}

function checklist(title: string, lines: Span[][]): Block[] {
  return lines.length > 0
    ? [
        ruledHeading(title),
        { kind: 'table', columns: [{}], rows: lines.map((line) => [line]), plain: true, padding: 1 },
      ]
    : [];
}

/** What to have in mind, and to hand, before the first scene. */
function openingBlocks(file: CampaignFile, session: Session, plan: PlannedScene[]): Block[] {
  const previous = sessionBefore(file, session);
  const handouts = handoutsToGive(file, session, plan).map((handout): Span[] => {
    const readers = listed(readersOf(file, handout).map(({ name }) => name));
    return [
      { kind: 'tick' },
      ` ${handout.name}`,
      small(isPersonal(file, handout) ? `  own copies: ${readers}` : ''),
    ];
  });
  const supports = supportsOnCall(file, session.missionId ?? undefined).map(
    ({ name, terms: { used, uses } }) => [
      `${name}\u2002`,
      ...(uses === null ? [muted('no limit')] : tally(used, uses)),
    ],
  );
  const lists = [
    checklist('Handouts to give', handouts),
    checklist('Support on call', supports),
    checklist('Clocks', clocks.where(file, 'filled < segments ORDER BY id').map(clockSpans)),
    checklist(
      'Open threads',
      openThreads(file)
        .slice(-MOST_THREADS)
        .map(({ name }) => [name]),
    ),
  ];
  return [
    ...headed('Last time', gmBlocks(file, previous?.recap ?? '')),
    {
      kind: 'columns',
      count: 2,
      before: 13,
      blocks: lists.map((blocks) => ({ kind: 'box', together: true, blocks, before: 10 })),
    },
  ];
}

function castBlock(file: CampaignFile, character: Character): Block[] {
  return [
    ...cardHead(character.name, character.groupName),
    ...personBlocks(file, personOf(file, character)),
    {
      kind: 'box',
      style: { italic: true },
      blocks: gmBlocks(file, character.notes),
      before: 4,
    },
  ];
}

/** The scenes' tables, and every table that those lead to. */
function tablesOf(file: CampaignFile, plan: PlannedScene[]): Block[] {
  const { tables } = rulesOf(file).content;
  const named = plan.flatMap((scene) => scene.tables).flatMap(({ id }) => tables.get(id) ?? []);
  const reached = named.flatMap((table) => [...chainOf(tables, table).keys()]);
  return onceEach(reached).flatMap(({ id }) => tableBlocks(file, id));
}

function packFor(job: PrintJob, session: Session): Section[] {
  const { file, locale, options } = job;
  const plan = scenesToPlay(file, session);
  const attendees = attendeesOf(file, session);
  const fights = onceEach([
    ...plan.flatMap(({ encounterIds }) => encounterIds).flatMap((id) => encounters.where(file, 'id = ?', id)),
    ...encounters.where(file, 'sessionId = ? ORDER BY id', session.id),
  ]);
  const cast = onceEach(plan.flatMap((scene) => scene.cast))
    .map(({ id }) => characters.get(file, id))
    .filter(({ kind }) => kind === 'npc');
  const about = dotted([
    longDate(session.date, locale),
    missions.live(file, session.missionId)?.name,
    listed(attendees.map(({ name }) => name)),
  ]);
  const footer = dotted(['GM only', campaignTitle(file), sessionName(session)]);
  const part = (title: string, subtitle: string, blocks: Block[]): Section[] =>
    blocks.length > 0
      ? [{ footer, bookmark: title, blocks: [...pageHead(title, subtitle), ...blocks, ROOM_FOR_NOTES] }]
      : [];
  const tables = tablesOf(file, plan);
  return [
    ...part(sessionName(session), about, [
      ...openingBlocks(file, session, plan),
      ...plan.flatMap((scene) => sceneBlocks(job, scene)),
    ]),
    ...part('Opponents and cast', '', [
      ...fights.flatMap((fight) => encounterBlocks(job, fight)),
      ...headed('Cast', sideBySideBlocks(cast.map((character) => castBlock(file, character))), 'Cast'),
    ]),
    ...part(
      'Tables',
      '',
      tables.length > 0 ? [{ kind: 'columns', count: 2, blocks: tables, before: 12 }] : [],
    ),
    ...(options.party === true ? [{ ...partySummarySection(job), footer }] : []),
    ...(options.rules === true ? [{ ...referenceSection(job), footer }] : []),
  ];
}

export const gmPack = documentKind({
  name: 'Session pack: GM',
  summary: 'The scenes with the party’s odds, then their opponents and tables.',
  group: 'For the GM',
  options: {
    party: { name: 'With the party summary', default: true },
    rules: { name: 'With the rules reference', default: false },
  },
  subjects: sessionSubjects,
  build: (job, chosen) => ({
    title: documentTitle(
      job.file,
      chosen.map(({ session }) => ({ name: `Session ${session.number} · GM only` })),
      'GM’s pack',
    ),
    book: true,
    sections: chosen.flatMap(({ session }) => packFor(job, session)),
  }),
});
