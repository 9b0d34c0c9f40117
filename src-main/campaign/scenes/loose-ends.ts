import type { Id } from '#shared/fields.ts';
import type { Note } from '#shared/notebook.ts';
import { sceneName } from '#shared/scenes.ts';
import type { Session } from '#shared/sessions.ts';
import { counted, dotted, listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { notes } from '../notebook/notes.ts';
import { scenesOf } from './scenes.ts';

const MOST_THREADS = 8;

export interface LooseEnds {
  /** Scenes that earlier sessions left unplayed. */
  scenes: { id: Id; name: string }[];
  /** The newest open threads, and how many more there are. */
  threads: { id: Id; name: string }[];
  moreThreads: number;
  /** The session's encounters that are in no scene. */
  encounterIds: Id[];
  handouts: { id: Id; name: string; remark: string }[];
}

function remarkOn(file: CampaignFile, { audience, recipients, body }: Note): string {
  const names = recipients.flatMap((id) => characters.live(file, id)?.name ?? []);
  const bars = body.match(/\{\{/g)?.length ?? 0;
  return (
    dotted([
      audience === 'only' && (names.length > 0 ? `${listed(names)} only` : 'nobody'),
      bars > 0 && counted(bars, 'redaction'),
    ]) || 'everyone'
  );
}

/** What stands beside a session's plan. A session that is over has no loose ends, only its handouts. */
export function looseEndsOf(file: CampaignFile, session: Session): LooseEnds {
  const all = scenesOf(file, session.id).filter(({ state }) => state !== 'dismissed');
  const threads =
    session.state === 'played'
      ? []
      : file.all<{ id: Id; name: string }>(
          `SELECT id, name FROM notes WHERE kind = 'thread' AND NOT closed AND NOT deleted ORDER BY id DESC`,
        );
  return {
    scenes: all
      .filter(({ sessionId }) => sessionId !== session.id)
      .map((scene) => ({ id: scene.id, name: sceneName(scene) })),
    threads: threads.slice(0, MOST_THREADS),
    moreThreads: Math.max(0, threads.length - MOST_THREADS),
    encounterIds: file
      .all<{ id: Id }>(
        `SELECT id FROM encounters WHERE sessionId = ? AND NOT deleted
         AND id NOT IN (SELECT value FROM scenes, json_each(encounterIds) WHERE NOT deleted)`,
        session.id,
      )
      .map(({ id }) => id),
    handouts: notes
      .among(file, [...new Set(all.flatMap(({ handoutIds }) => handoutIds))])
      .map((note) => ({ id: note.id, name: note.name, remark: remarkOn(file, note) })),
  };
}
