import type { Character } from '#shared/characters.ts';
import { formatAmount } from '#shared/currency.ts';
import type { Prose } from '#shared/markdown/tree.ts';
import type { Mission } from '#shared/missions.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { counted, dotted, listed } from '#shared/wording.ts';
import { eachOf } from '#shared/work.ts';
import { proseFor } from '#main/campaign/audience/prose.ts';
import { gameForPlayers, handOver, viewFor } from '#main/campaign/audience/view-for.ts';
import { givenIn } from '#main/campaign/awards/given.ts';
import { advances, characters, playerCharacters } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import { gifts } from '#main/campaign/handouts/gifts.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { notes, openThreads } from '#main/campaign/notebook/notes.ts';
import { currencyOf } from '#main/campaign/ruleset.ts';
import { logOf } from '#main/campaign/sessions/log.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Section } from '../layout/blocks.ts';
import {
  campaignTitle,
  documentTitle,
  HEAVY_RULE,
  imageOf,
  longDate,
  muted,
  pageHead,
  ruledHeading,
} from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';

/** What one edition of the book may say. The players' is made only of their views. */
interface Edition {
  footer: string;
  session(session: Session): { name: string; recap: Prose; log: Prose[]; facts: string[][] };
  mission(mission: Mission): { name: string; briefing: Prose } | null;
  story(character: Character): Prose;
  threads: { name: string; body: Prose }[];
}

function playersEdition(file: CampaignFile): Edition {
  return {
    footer: campaignTitle(file),
    session(session) {
      const view = handOver(file, 'party', 'session', session);
      const log = logOf(file, session.id).flatMap((line) => viewFor(file, 'party', 'logLine', line) ?? []);
      return { name: sessionName(view), recap: view.recap, log: log.map(({ text }) => text), facts: [] };
    },
    mission: (mission) => viewFor(file, 'party', 'mission', mission),
    story: (character) => handOver(file, 'party', 'character', character).story,
    threads: openThreads(file).flatMap((thread) => viewFor(file, 'party', 'note', thread) ?? []),
  };
}

/** What the session left in the books. */
function factsOf({ file, locale }: PrintJob, { id }: Session): string[][] {
  const nameOf = (characterId: number): string => characters.find(file, characterId)?.name ?? '';
  const award = ({
    currency,
    amount,
    reason,
  }: {
    currency: string;
    amount: number;
    reason: string;
  }): string => `${formatAmount(currencyOf(file, currency), amount, locale)} (${reason})`;
  const { everyone, bonuses } = givenIn(file, id);
  const handed = Map.groupBy(gifts.where(file, 'sessionId = ? ORDER BY id', id), ({ noteId }) => noteId);
  const facts = {
    Awards: [
      ...everyone.map((each) => `Everyone ${award(each)}`),
      ...bonuses.map((each) => `${each.holder} ${award(each)}`),
    ],
    Advances: advances
      .where(file, 'sessionId = ? AND NOT refunded ORDER BY id', id)
      .map(({ characterId, label }) => `${nameOf(characterId)}: ${label}`),
    Handouts: [...handed].map(
      ([noteId, given]) =>
        `${notes.find(file, noteId)?.name}, to ${listed(given.map(({ characterId }) => nameOf(characterId)))}`,
    ),
  };
  return Object.entries(facts).flatMap(([name, lines]) =>
    lines.length > 0 ? [[name, lines.join('\n')]] : [],
  );
}

function gmEdition(job: PrintJob): Edition {
  const { file } = job;
  const read = (text: string): Prose => proseFor(file, 'gm', text);
  return {
    footer: dotted(['GM only', campaignTitle(file)]),
    session: (session) => ({
      name: sessionName(session),
      recap: read(session.recap),
      log: logOf(file, session.id)
        .filter(({ shared, sourceId }) => shared || sourceId === null)
        .map(({ text }) => read(text)),
      facts: factsOf(job, session),
    }),
    mission: ({ name, briefing }) => ({ name, briefing: read(briefing) }),
    story: ({ story }) => read(story),
    threads: openThreads(file).map(({ name, body }) => ({ name, body: read(body) })),
  };
}

function entry(title: string, about: string, body: Block[]): Block[] {
  return [
    { kind: 'heading', level: 2, ruled: true, text: title, bookmark: title, before: 22 },
    { kind: 'text', text: [muted(about)], style: { size: 9 }, keepWithNext: body.length > 0 },
    ...body,
  ];
}

function sessionBlocks({ file, locale, options }: PrintJob, edition: Edition, session: Session): Block[] {
  const { name, recap, log, facts } = edition.session(session);
  const present = session.attendance
    .flatMap((id) => characters.find(file, id) ?? [])
    .flatMap((character) => viewFor(file, 'party', 'character', character)?.name ?? []);
  const lines = options.log === true || recap.length === 0 ? log : [];
  const told: Block[] = [
    ...proseBlocks(file, recap),
    { kind: 'list', items: lines.map((line) => ({ blocks: proseBlocks(file, line) })) },
    { kind: 'text', text: [muted(recap.length + lines.length > 0 ? '' : 'No account was written.')] },
  ];
  const table: Block = {
    kind: 'table',
    columns: [{ width: 60, style: { tone: 'muted' } }, { grow: true }],
    rows: facts,
  };
  return entry(name, dotted([longDate(session.date, locale), listed(present)]), [
    ...told,
    { kind: 'box', style: { size: 9 }, blocks: [table] },
  ]);
}

function castBlocks(file: CampaignFile, edition: Edition, character: Character): Block[] {
  const { name, template, player, portrait } = handOver(file, 'party', 'sheet', character);
  const status = statusOf(file, character.id);
  const image = imageOf(file, portrait, 'thumbnail');
  const story = proseBlocks(file, edition.story(character));
  const beside: Block = {
    kind: 'row',
    cells: [{ blocks: [{ kind: 'picture', image, height: 80 }], width: 66 }, { blocks: story }],
  };
  const about = dotted([template, player && `played by ${player}`, status !== 'active' && status]);
  return entry(name, about, image ? [beside] : story);
}

/** Each run of sessions that share a mission is a chapter. */
function chaptersOf(played: Session[]): Session[][] {
  const chapters: Session[][] = [];
  for (const session of played) {
    const last = chapters.at(-1);
    if (last?.[0]?.missionId === session.missionId) last.push(session);
    else chapters.push([session]);
  }
  return chapters;
}

export const chronicle = documentKind({
  name: 'Campaign chronicle',
  summary: 'The story so far as a book, with contents and bookmarks.',
  group: 'For the GM',
  options: {
    players: { name: 'The players’ edition: only what is shared', default: false },
    log: { name: 'With each session’s log', default: false },
  },
  isForGm: (options) => options.players !== true,
  *build(job) {
    const { file, locale, options } = job;
    const edition = options.players === true ? playersEdition(file) : gmEdition(job);
    const played = sessions.where(file, `state <> 'planned' ORDER BY number`);
    const page = { footer: edition.footer, margin: 64, style: { size: 10.5 } };
    const part = (title: string, about: string, blocks: Block[]): Section[] =>
      blocks.length > 0 ? [{ ...page, bookmark: title, blocks: [...pageHead(title, about), ...blocks] }] : [];

    const entries = new Map(
      yield* eachOf(
        'Reading the sessions',
        played,
        (session) => [session, sessionBlocks(job, edition, session)] as const,
      ),
    );
    const chapters = chaptersOf(played).flatMap((run) => {
      const mission = missions.find(file, run[0]?.missionId ?? null);
      const told = mission && !mission.deleted ? edition.mission(mission) : null;
      const span = [...new Set([run[0]?.number, run.at(-1)?.number])].join(' to ');
      const name = `${run.length > 1 ? 'Sessions' : 'Session'} ${span}`;
      return part(told?.name ?? name, told ? dotted([name, mission?.outcome]) : '', [
        { kind: 'box', bar: true, padding: 10, before: 14, blocks: proseBlocks(file, told?.briefing ?? []) },
        ...run.flatMap((session) => entries.get(session) ?? []),
      ]);
    });
    const days = new Set(
      [played[0], played.at(-1)].flatMap((session) => (session ? longDate(session.date, locale) : [])),
    );
    const cover: Block[] = [
      {
        kind: 'text',
        text: 'A chronicle',
        style: { family: 'display', size: 14, caps: true, tracking: 0.3 },
      },
      { kind: 'text', text: campaignTitle(file), style: { family: 'display', size: 52 }, before: 60 },
      {
        kind: 'text',
        text: dotted([gameForPlayers(file).name, counted(played.length, 'session'), [...days].join(' to ')]),
      },
      { ...HEAVY_RULE, before: 14 },
      { ...ruledHeading('Contents'), before: 40 },
      { kind: 'contents' },
    ];
    const threads = edition.threads.flatMap(({ name, body }): Block[] => [
      { kind: 'heading', level: 3, text: name },
      ...proseBlocks(file, body),
    ]);
    return {
      title: documentTitle(file, [], 'Chronicle'),
      book: true,
      sections: [
        { ...page, blocks: cover },
        ...part(
          'The party',
          '',
          playerCharacters(file).flatMap((character) => castBlocks(file, edition, character)),
        ),
        ...chapters,
        ...part('Loose ends', '', threads),
      ],
    };
  },
});
