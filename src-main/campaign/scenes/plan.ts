import type { Character } from '#shared/characters.ts';
import type { Clock } from '#shared/clocks.ts';
import type { Note } from '#shared/notebook.ts';
import type { Scene, SceneCheck } from '#shared/scenes.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { clocks } from '../clocks/clocks.ts';
import { encounters } from '../encounters/encounters.ts';
import { notes } from '../notebook/notes.ts';
import { rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { textNow } from './check-ratings.ts';
import { attendeesOf, outlookOf, type CheckOutlook } from './checks.ts';
import { checksOf, forksOf, scenesOf } from './scenes.ts';

/** A scene with everything that it refers to. Whatever has been deleted since is left out. */
export interface PlannedScene extends Scene {
  /** "3", or "3b" among alternatives. */
  number: string;
  /** The number of the session that left it unplayed. */
  carriedFrom: number | null;
  checks: (SceneCheck & CheckOutlook)[];
  cast: Pick<Character, 'id' | 'name'>[];
  tables: { id: string; name: string }[];
  clocks: Clock[];
  handouts: Note[];
}

function numbered(ordered: readonly Scene[]): (Scene & { number: string })[] {
  return forksOf(ordered).flatMap((fork, at) =>
    fork.map((scene, place) => ({
      ...scene,
      number: `${at + 1}${fork.length > 1 ? ((place % 26) + 10).toString(36) : ''}`,
    })),
  );
}

/** A session's scenes in order, dismissed ones included, with each attending character's chance at each check. */
export function planOf(file: CampaignFile, session: Session): PlannedScene[] {
  const attendees = attendeesOf(file, session);
  const { tables } = rulesOf(file).content;
  return numbered(scenesOf(file, session.id)).map((scene) => ({
    ...scene,
    carriedFrom: scene.sessionId === session.id ? null : sessions.get(file, scene.sessionId).number,
    checks: checksOf(file, scene.id).map((check) => ({
      ...check,
      text: textNow(file, check),
      ...outlookOf(file, check, attendees),
    })),
    cast: characters.among(file, scene.castIds).map(({ id, name }) => ({ id, name })),
    tables: scene.tableIds.flatMap((id) => {
      const table = tables.get(id);
      return table && !table.withdrawn ? [{ id, name: table.name }] : [];
    }),
    encounterIds: encounters.among(file, scene.encounterIds).map(({ id }) => id),
    clocks: clocks.among(file, scene.clockIds),
    handouts: notes.among(file, scene.handoutIds),
  }));
}
