import { NOTE_NOUNS } from '#shared/notebook.ts';
import { sceneName } from '#shared/scenes.ts';
import { sessionName } from '#shared/sessions.ts';
import { isShared, known } from '../audience/known.ts';
import { characters, players } from '../characters/characters.ts';
import { clocks } from '../clocks/clocks.ts';
import { scenes } from '../scenes/scenes.ts';
import { timelineEvents } from '../timeline/timeline.ts';
import { encounters } from '../encounters/encounters.ts';
import { missions } from '../missions/missions.ts';
import { notes, pins } from '../notebook/notes.ts';
import { logLines, sessions } from '../sessions/sessions.ts';
import { supportRequests } from '../support/requests.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { rowKind, type RowKind } from './kind.ts';

/** Everything that can be linked to and searched. A kind listed here gets backlinks and survives renames. */
export const rowKinds: RowKind[] = [
  rowKind({
    kind: 'note',
    rows: notes,
    prose: ['body'],
    isKnown: known.note,
    describe: ({ id, name, kind, aliases, folder, tags, shared, byline, stamp, picture }) => ({
      name,
      noun: NOTE_NOUNS[kind],
      route: `/notebook/${id}`,
      aliases,
      isHandedOver: kind === 'handout' || shared,
      folder,
      words: [...tags, byline, stamp],
      picture,
    }),
  }),
  rowKind({
    kind: 'pin',
    rows: pins,
    prose: ['text'],
    describe({ id, mapId, shared }, file) {
      const map = notes.find(file, mapId);
      const route = `/notebook/${mapId}?pin=${id}`;
      return {
        name: map?.name ?? '',
        noun: 'Pin',
        route,
        names: [],
        isHandedOver: shared,
        orphaned: map?.deleted ?? true,
      };
    },
  }),
  rowKind({
    kind: 'character',
    rows: characters,
    prose: ['story', 'notes'],
    isKnown: known.character,
    describe: ({ id, name, kind, groupName, bio, build, portrait }) => ({
      name,
      noun: kind === 'pc' ? 'Character' : 'NPC',
      route: `/characters/${id}`,
      words: [
        groupName,
        ...Object.values(bio),
        ...build.writeIns.map((rating) => rating.name),
        ...build.features.map(({ subject }) => subject),
      ],
      picture: portrait,
    }),
  }),
  rowKind({
    kind: 'player',
    rows: players,
    prose: ['notes'],
    describe: ({ name, contact }) => ({
      name,
      noun: 'Player',
      route: '/characters/players',
      names: [],
      words: [name, contact],
    }),
  }),
  rowKind({
    kind: 'session',
    rows: sessions,
    prose: ['recap'],
    isKnown: known.session,
    describe: ({ id, number, title, worldDate }) => ({
      name: sessionName({ number, title }),
      noun: 'Session',
      route: `/sessions/${id}`,
      names: [title, `Session ${number}`].filter(Boolean),
      words: [worldDate],
    }),
  }),
  rowKind({
    kind: 'log-line',
    rows: logLines,
    prose: ['text'],
    isKnown: isShared,
    describe({ sessionId }, file) {
      const session = sessions.find(file, sessionId);
      return {
        name: `Session ${session?.number}`,
        noun: 'Log',
        route: `/sessions/${sessionId}/log`,
        names: [],
        orphaned: session?.deleted ?? true,
      };
    },
  }),
  rowKind({
    kind: 'scene',
    rows: scenes,
    prose: ['readAloud', 'notes'],
    isKnown: isShared,
    describe: ({ id, title, path, rewards, sessionId }, file) => ({
      name: sceneName({ title }),
      noun: 'Scene',
      route: `/sessions/${sessionId}/prepare?scene=${id}`,
      names: title ? [title] : [],
      words: [path, ...rewards.map(({ reason }) => reason)],
      isHandedOver: true,
      orphaned: sessions.find(file, sessionId)?.deleted ?? true,
    }),
  }),
  rowKind({
    kind: 'clock',
    rows: clocks,
    prose: [],
    isKnown: isShared,
    describe: ({ name }) => ({ name, noun: 'Clock', route: '/timeline/clocks' }),
  }),
  rowKind({
    kind: 'event',
    rows: timelineEvents,
    prose: ['body'],
    isKnown: isShared,
    describe: ({ id, name, worldDate }) => ({
      name,
      noun: 'Event',
      route: `/timeline?event=${id}`,
      words: [worldDate],
    }),
  }),
  rowKind({
    kind: 'mission',
    rows: missions,
    prose: ['briefing'],
    isKnown: known.mission,
    describe: ({ id, name, report }) => ({ name, noun: 'Mission', route: `/missions/${id}`, words: report }),
  }),
  rowKind({
    kind: 'encounter',
    rows: encounters,
    prose: ['notes'],
    describe: ({ id, name, setup }) => ({
      name,
      noun: 'Encounter',
      route: `/encounters/${id}`,
      words: [
        ...setup.sides.map((side) => side.name),
        ...setup.groups.map(({ who }) => (who.from === 'library' ? who.name : '')),
      ],
    }),
  }),
  rowKind({
    kind: 'vehicle',
    rows: vehicles,
    prose: ['notes'],
    isKnown: ({ pilotId }, _, file) => pilotId !== null && characters.find(file, pilotId)?.kind === 'pc',
    describe: ({ id, name }) => ({ name, noun: 'Vehicle', route: `/vehicles/${id}` }),
  }),
  rowKind({
    kind: 'request',
    rows: supportRequests,
    prose: [],
    describe: ({ what, note, reason }) => ({
      name: what,
      noun: 'Support request',
      route: '/support',
      names: [],
      words: [note, reason, what],
    }),
  }),
];
