import type { Character } from '#shared/characters.ts';
import type { Clock } from '#shared/clocks.ts';
import type { Scene } from '#shared/scenes.ts';
import type { TimelineEvent } from '#shared/timeline.ts';
import type { Mission } from '#shared/missions.ts';
import type { Note } from '#shared/notebook.ts';
import type { LogLine, Session } from '#shared/sessions.ts';
import { pins, shownParts } from '../notebook/notes.ts';
import { isShared, known } from './known.ts';
import { sheetView } from './sheet-view.ts';
import { catalogViews } from './catalog-views.ts';
import { awardSlipView } from './award-view.ts';
import { supportViews } from './support-views.ts';
import { playViews } from './play-views.ts';
import { holdingViews } from './holding-views.ts';
import { vehicleView } from './vehicle-view.ts';
import { view } from './view.ts';

/** Every kind of record that can reach players, and the fields of it that may. */
export const views = {
  character: view(known.character, (character: Character, { line, prose }) => ({
    id: character.id,
    kind: character.kind,
    name: line(character.name),
    portrait: character.portrait,
    bio: Object.fromEntries(Object.entries(character.bio).map(([field, value]) => [field, line(value)])),
    story: prose(character.story),
  })),

  sheet: sheetView,
  vehicle: vehicleView,
  awardSlip: awardSlipView,
  ...catalogViews,
  ...holdingViews,
  ...playViews,
  ...supportViews,

  note: view(known.note, (note: Note, { file, line, prose }) => {
    const { closed, style, byline, stamp, picture } = shownParts(note);
    const shared = note.kind === 'map' ? pins.where(file, 'mapId = ? AND shared ORDER BY id', note.id) : [];
    return {
      id: note.id,
      kind: note.kind,
      name: line(note.name),
      closed,
      style,
      byline: line(byline),
      stamp: line(stamp),
      picture,
      body: prose(note.body),
      pins: shared.map(({ id, x, y, text }) => ({ id, x, y, label: prose(text) })),
    };
  }),

  session: view(known.session, (session: Session, { line, prose }) => ({
    id: session.id,
    number: session.number,
    title: line(session.title),
    date: session.date,
    recap: session.recapShared ? prose(session.recap) : [],
  })),

  scene: view(isShared, (scene: Scene, { line, prose }) => ({
    id: scene.id,
    title: line(scene.title),
    readAloud: prose(scene.readAloud),
  })),

  clock: view(isShared, (clock: Clock, { line }) => ({
    id: clock.id,
    name: line(clock.name),
    segments: clock.segments,
    filled: clock.filled,
  })),

  event: view(isShared, (event: TimelineEvent, { line, prose }) => ({
    id: event.id,
    worldDate: line(event.worldDate),
    name: line(event.name),
    body: prose(event.body),
  })),

  logLine: view(isShared, (logLine: LogLine, { prose }) => ({
    id: logLine.id,
    at: logLine.at,
    text: prose(logLine.text),
  })),

  mission: view(known.mission, (mission: Mission, { line, prose }) => ({
    id: mission.id,
    name: line(mission.name),
    state: mission.state,
    outcome: mission.outcome,
    briefing: prose(mission.briefing),
  })),
};
