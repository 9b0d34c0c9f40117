import { withoutSecrets } from '#shared/markdown/parse.ts';
import { NOTE_NOUNS } from '#shared/notebook.ts';
import { sessionName } from '#shared/sessions.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { gameForPlayers, viewFor, type PlayerView, type ViewKind } from '#main/campaign/audience/view-for.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { clocks } from '#main/campaign/clocks/clocks.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { logOf } from '#main/campaign/sessions/log.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { campaignName } from '#main/campaign/settings/setting.ts';
import { timelineEvents } from '#main/campaign/timeline/timeline.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { listOf, sheetProse, type Page } from './page.ts';

/** All that the party knows. Nothing reaches it but through `viewFor`. */
export interface PlayersEdition {
  name: string;
  /** Only player characters have a sheet: knowing of an NPC is not knowing their numbers. */
  characters: (PlayerView<'character'> & { sheet: PlayerView<'sheet'> | null })[];
  notes: PlayerView<'note'>[];
  sessions: (PlayerView<'session'> & { log: PlayerView<'logLine'>[] })[];
  missions: PlayerView<'mission'>[];
  events: PlayerView<'event'>[];
  clocks: PlayerView<'clock'>[];
}

type Row<Kind extends ViewKind> = Parameters<typeof viewFor<Kind>>[3];

export function knownOf<Kind extends ViewKind>(
  file: CampaignFile,
  kind: Kind,
  rows: Row<Kind>[],
): PlayerView<Kind>[] {
  return rows.flatMap((row) => viewFor(file, 'party', kind, row) ?? []);
}

export function* playersEdition(file: CampaignFile): Work<PlayersEdition> {
  function* gather<Kind extends ViewKind>(
    noun: string,
    kind: Kind,
    rows: Row<Kind>[],
  ): Work<PlayerView<Kind>[]> {
    const views = yield* eachOf(`Gathering the ${noun}`, rows, (row) => knownOf(file, kind, [row]));
    return views.flatMap((view) => view);
  }
  const told = yield* gather('sessions', 'session', sessions.all(file));
  return {
    name: withoutSecrets(campaignName.get(file)),
    characters: (yield* gather('characters', 'character', characters.all(file))).map((view) => ({
      ...view,
      sheet: view.kind === 'pc' ? viewFor(file, 'party', 'sheet', characters.get(file, view.id)) : null,
    })),
    notes: yield* gather('notes', 'note', notes.all(file)),
    sessions: yield* eachOf('Gathering the logs', told, (view) => ({
      ...view,
      log: knownOf(file, 'logLine', logOf(file, view.id)),
    })),
    missions: yield* gather('missions', 'mission', missions.all(file)),
    events: yield* gather('events', 'event', timelineEvents.all(file)),
    clocks: knownOf(file, 'clock', clocks.all(file)),
  };
}

/** Filed by kind, since the GM's folders, tags and aliases can give things away. */
export function* playersPages(file: CampaignFile): Work<Page[]> {
  const edition = yield* playersEdition(file);
  const { bioFields } = gameForPlayers(file);
  const page = (kind: string, id: number, folder: string, rest: Omit<Page, 'key' | 'folders'>): Page => ({
    key: { kind, id },
    folders: [folder],
    ...rest,
  });
  return [
    ...edition.notes.map(({ id, kind, name, closed, byline, stamp, picture, body, pins }) =>
      page('note', id, kind === 'lore' ? 'Lore' : `${NOTE_NOUNS[kind]}s`, {
        name,
        picture,
        facts: { kind, closed, byline, stamp },
        parts: [
          body,
          listOf(
            'Pins',
            pins.map(({ label }) => label),
          ),
        ],
      }),
    ),
    ...edition.characters.map(({ id, name, portrait, bio, story, sheet }) =>
      page('character', id, sheet ? 'Characters' : 'NPCs', {
        name,
        picture: portrait,
        facts: Object.fromEntries(bioFields.map((field) => [field.name, bio[field.id] ?? ''])),
        parts: [story, sheet ? sheetProse(sheet) : []],
      }),
    ),
    ...edition.sessions.map(({ id, number, title, date, recap, log }) =>
      page('session', id, 'Sessions', {
        name: sessionName({ number, title }),
        facts: { number, date },
        parts: [
          recap,
          listOf(
            'Log',
            log.map(({ text }) => text),
          ),
        ],
      }),
    ),
    ...edition.missions.map(({ id, name, state, outcome, briefing }) =>
      page('mission', id, 'Missions', { name, facts: { state, outcome }, parts: [briefing] }),
    ),
    ...edition.events.map(({ id, name, worldDate, body }) =>
      page('event', id, 'Events', { name, facts: { when: worldDate }, parts: [body] }),
    ),
    ...edition.clocks.map(({ id, name, filled, segments }) =>
      page('clock', id, 'Clocks', { name, facts: { filled, segments }, parts: [] }),
    ),
  ];
}
