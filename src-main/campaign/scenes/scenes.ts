import type { Id } from '#shared/fields.ts';
import { sceneCheckSchema, sceneSchema, type Scene, type SceneCheck } from '#shared/scenes.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table, type Changes } from '#main/store/table.ts';
import { sessionNumberOf, sessions } from '../sessions/sessions.ts';
import type { Wording } from './check-ratings.ts';

export const scenes = table('scenes', 'scene', sceneSchema);
export const sceneChecks = table('scene_checks', 'check', sceneCheckSchema);

export function checksOf(file: CampaignFile, sceneId: Id): SceneCheck[] {
  return sceneChecks.where(file, 'sceneId = ? ORDER BY id', sceneId);
}

/** The session being played, or else the next one planned. */
export function comingSession(file: CampaignFile): Session | undefined {
  return sessions.where(file, `state <> 'played' ORDER BY number LIMIT 1`)[0];
}

/** A session's scenes in order. The coming session begins with whatever earlier ones left unplayed. */
export function scenesOf(file: CampaignFile, sessionId: Id): Scene[] {
  const own = scenes.where(file, 'sessionId = ? ORDER BY position, id', sessionId);
  if (comingSession(file)?.id !== sessionId) return own;
  const left = scenes.where(
    file,
    `state = 'planned' AND sessionId IN (SELECT id FROM sessions WHERE state = 'played' AND NOT deleted)
     ORDER BY ${sessionNumberOf('scenes')}, position, id`,
  );
  return [...left, ...own];
}

/** Makes these the session's own scenes, in this order. */
export function arrange(file: CampaignFile, sessionId: Id, ordered: readonly Scene[]): void {
  ordered.forEach((scene, position) => {
    if (scene.position !== position || scene.sessionId !== sessionId)
      scenes.update(file, scene.id, { sessionId, position });
  });
}

/** Adds a scene at the end of a session. */
export function addScene(
  file: CampaignFile,
  sessionId: Id,
  given: Changes<Scene>,
  checks: Wording[] = [],
): Scene {
  const [last] = scenes.where(file, 'sessionId = ? ORDER BY position DESC LIMIT 1', sessionId);
  const { id } = scenes.insert(file, {
    sessionId: sessions.get(file, sessionId).id,
    position: (last?.position ?? -1) + 1,
    title: '',
    state: 'planned',
    path: '',
    shared: false,
    castIds: [],
    tableIds: [],
    clockIds: [],
    handoutIds: [],
    encounterIds: [],
    rewards: [],
    logLineId: null,
    readAloud: '',
    notes: '',
  });
  for (const wording of checks) sceneChecks.insert(file, { sceneId: id, ...wording, attempts: [] });
  return scenes.update(file, id, given);
}

/** Scenes in the order of play: each alone, but the alternatives of one fork together. */
export function forksOf(ordered: readonly Scene[]): Scene[][] {
  const forks: Scene[][] = [];
  for (const scene of ordered) {
    const last = forks.at(-1);
    if (scene.path && last?.[0]?.path) last.push(scene);
    else forks.push([scene]);
  }
  return forks;
}

/** The session that a scene is waiting in, which is a later one than its own once it has carried over. */
export function homeOf(file: CampaignFile, scene: Scene): Session {
  const own = sessions.get(file, scene.sessionId);
  return (scene.state === 'planned' && own.state === 'played' && comingSession(file)) || own;
}
