import type { Id } from '#shared/fields.ts';
import { formatRange } from '#shared/tables.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { characters, players } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import { clocks } from '#main/campaign/clocks/clocks.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { notes, pins, shownParts } from '#main/campaign/notebook/notes.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { textNow } from '#main/campaign/scenes/check-ratings.ts';
import { checksOf, scenes } from '#main/campaign/scenes/scenes.ts';
import type { Findable } from '#main/campaign/search/kind.ts';
import { rowKinds } from '#main/campaign/search/kinds.ts';
import { logOf } from '#main/campaign/sessions/log.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { allRandomTables } from '#main/campaign/tables/tables.ts';
import { timelineEvents } from '#main/campaign/timeline/timeline.ts';
import { vehicles } from '#main/campaign/vehicles/vehicles.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { obsidianTag } from '../notes/tags.ts';
import { sheetProse, tableOf, vehicleProse, type Page } from './page.ts';

/** Pins and log lines are written on the page of what they belong to, and a request is no prose. */
const WITHOUT_A_PAGE = ['pin', 'log-line', 'request'];

/** A heading over the GM's text, if there is any. */
function section(title: string, text: string): string {
  return text && `## ${title}\n\n${text}`;
}

/** For a page that can come back as a shared note. */
function gmOnly(title: string, text: string): string {
  return text && `> [!gm] ${title}\n${text.replace(/^/gm, '> ')}`;
}

function bullets(lines: string[]): string {
  return lines.map((text) => `- ${text.replaceAll('\n', '\n  ')}`).join('\n');
}

/** What a kind of record adds to its plain page, which is its name over its text. */
const particulars: Record<string, (file: CampaignFile, id: Id) => Partial<Page>> = {
  note(file, id) {
    const note = notes.get(file, id);
    const { kind, folder, tags, aliases, shared, closed, style, byline, stamp, audience, picture, body } =
      note;
    const shown = shownParts(note);
    const pinned = (shown: number): string =>
      bullets(pins.where(file, 'mapId = ? AND shared = ? ORDER BY id', id, shown).map(({ text }) => text));
    return {
      folders: folder.split('/').filter((part) => part.trim()),
      // Who a handout is for does not survive an import, and it must not then reach everyone.
      facts: {
        kind,
        tags: tags.map(obsidianTag),
        aliases,
        shared: shared && audience === 'everyone',
        closed,
        style: kind === 'handout' ? style : '',
        byline,
        stamp,
        // By this an import knows whether the note has been edited since.
        fingerprint: fingerprint(body),
      },
      picture: shown.picture,
      parts: [
        body,
        kind === 'map' ? section('Pins', pinned(1)) : gmOnly('Pins', pinned(1)),
        gmOnly('Hidden pins', pinned(0)),
        gmOnly('Picture', picture && !shown.picture ? `![[${picture}]]` : ''),
      ],
    };
  },
  character(file, id) {
    const character = characters.get(file, id);
    const { groupName, shared, bio, story, notes } = character;
    const sheet = handOver(file, 'party', 'sheet', character);
    const facts = rulesOf(file).people.bioFields.map((field) => [field.name, bio[field.id] ?? ''] as const);
    return {
      facts: {
        ...Object.fromEntries(facts),
        template: sheet.template,
        player: sheet.player,
        group: groupName,
        status: statusOf(file, id),
        'known to players': shared,
      },
      parts: [story, sheetProse(sheet), section('GM’s notes', notes)],
    };
  },
  player: (file, id) => ({ facts: { contact: players.get(file, id).contact } }),
  session(file, id) {
    const { number, date, state, recap } = sessions.get(file, id);
    return {
      facts: { number, date, state },
      parts: [recap, section('Log', bullets(logOf(file, id).map(({ text }) => text)))],
    };
  },
  mission(file, id) {
    const { state, outcome } = missions.get(file, id);
    return { facts: { state, outcome } };
  },
  vehicle(file, id) {
    const vehicle = vehicles.get(file, id);
    const sheet = handOver(file, 'party', 'vehicle', vehicle);
    return {
      facts: { design: sheet.design, destroyed: sheet.destroyed },
      parts: [vehicle.notes, vehicleProse(sheet)],
    };
  },
  scene(file, id) {
    const { sessionId, state, readAloud, notes } = scenes.get(file, id);
    return {
      folders: ['Scenes', `Session ${sessions.get(file, sessionId).number}`],
      facts: { state },
      parts: [
        section('Read aloud', readAloud),
        section('GM’s notes', notes),
        section('Checks', bullets(checksOf(file, id).map((check) => textNow(file, check)))),
      ],
    };
  },
  clock(file, id) {
    const { filled, segments } = clocks.get(file, id);
    return { parts: [`${filled} of ${segments} segments are filled.`] };
  },
  event: (file, id) => ({ facts: { when: timelineEvents.get(file, id).worldDate } }),
};

function pageOf(file: CampaignFile, id: Id, { ref, prose, picture }: Findable): Page {
  return {
    key: ref,
    folders: [`${ref.noun}s`],
    name: ref.name,
    facts: {},
    picture,
    parts: Object.values(prose),
    ...particulars[ref.kind]?.(file, id),
  };
}

/** A page for everything that can be linked to, secrets and all. */
export function* gmPages(file: CampaignFile): Work<Page[]> {
  const stored = rowKinds
    .filter(({ kind }) => !WITHOUT_A_PAGE.includes(kind))
    .flatMap((kind) =>
      file.all<{ id: Id }>(`SELECT id FROM ${kind.table} ORDER BY id`).map(({ id }) => ({ kind, id })),
    );
  const records = yield* eachOf('Gathering the records', stored, ({ kind, id }) => {
    const record = kind.find(file, id);
    return record && !record.deleted ? [pageOf(file, id, record)] : [];
  });
  const tables = allRandomTables(file).map(({ id, name, summary, dice, rows }): Page => {
    const lines = rows.map((row) => [
      formatRange(row),
      [
        row.text,
        ...row.next.map(
          ({ tableId, name }) => `Then roll on ${rulesOf(file).content.tables.get(tableId)?.name ?? name}.`,
        ),
      ].join(' '),
    ]);
    return {
      key: { kind: 'table', id },
      folders: ['Tables'],
      name,
      facts: {},
      parts: [summary, tableOf('', [dice, 'Result'], lines)],
    };
  });
  return [...records.flat(), ...tables];
}
