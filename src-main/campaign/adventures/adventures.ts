import type { Adventure, Primer } from '#shared/content/adventures.ts';
import type { Id } from '#shared/fields.ts';
import { sameName } from '#shared/names.ts';
import type { Note } from '#shared/notebook.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { addReadyMade } from '../characters/npcs.ts';
import { clocks } from '../clocks/clocks.ts';
import { createEncounter } from '../encounters/encounters.ts';
import { planMission } from '../missions/missions.ts';
import { createNote } from '../notebook/notes.ts';
import { entryOf } from '../ruleset.ts';
import { addScene, scenesOf } from '../scenes/scenes.ts';
import { createSession } from '../sessions/schedule.ts';
import { sessions as sessionRows } from '../sessions/sessions.ts';
import { addEvent } from '../timeline/timeline.ts';

/** Someone of that name whom the campaign already has plays the part. */
function castMember(file: CampaignFile, personId: string, groupName: string): Id {
  const { name } = entryOf(file, 'people', personId);
  const known = characters.all(file).find((each) => sameName(each.name, name));
  return (known ?? addReadyMade(file, personId, { kind: 'npc', groupName })).id;
}

/** Takes over the last session if it was planned and then left blank, and otherwise plans a new one. */
function sessionFor(file: CampaignFile, wanted: { title: string; missionId: Id }): Id {
  const [last] = sessionRows.where(file, '1 ORDER BY number DESC LIMIT 1');
  const isBlank =
    last?.state === 'planned' &&
    !last.title &&
    last.missionId === null &&
    scenesOf(file, last.id).length === 0;
  return (isBlank ? sessionRows.update(file, last.id, wanted) : createSession(file, wanted)).id;
}

/** Plans an adventure after the sessions that the campaign has, and gives the ids of its own. */
export function addAdventure(file: CampaignFile, { name, briefing, sessions, inferred }: Adventure): Id[] {
  const mission = planMission(file, { name, briefing: briefing.split('\n\n')[0] ?? '' });
  const handout = createNote(file, {
    kind: 'handout',
    name: `${name}: briefing`,
    style: 'briefing',
    folder: name,
    body: inferred ? `${briefing}\n\n> [!gm]\n> Unofficial: ${inferred}\n` : briefing,
  });
  const clockIds = new Map<string, Id>();
  function clockId(clock: { name: string; segments: number }): Id {
    const id = clockIds.get(clock.name) ?? clocks.insert(file, { ...clock, filled: 0, shared: false }).id;
    clockIds.set(clock.name, id);
    return id;
  }
  return sessions.map(({ title, scenes }) => {
    const sessionId = sessionFor(file, { title, missionId: mission.id });
    for (const scene of scenes) {
      const { checks, cast, encounters, clocks: timers, ...fields } = scene;
      const parts = {
        castIds: cast.map((personId) => castMember(file, personId, name)),
        clockIds: timers.map(clockId),
        encounterIds: encounters.map((readyId) => createEncounter(file, { readyId, sessionId }).id),
        handoutIds: scene === sessions[0]?.scenes[0] ? [handout.id] : [],
      };
      addScene(
        file,
        sessionId,
        { ...fields, ...parts },
        checks.map((text) => ({ text, ratings: [] })),
      );
    }
    return sessionId;
  });
}

/** Adds a primer as a shared handout, and its history at the start of the timeline. */
export function addPrimer(file: CampaignFile, { name, body, events }: Primer): Note {
  for (const event of events) addEvent(file, { ...event, sessionId: null, shared: true });
  return createNote(file, { kind: 'handout', name, body, shared: true });
}
