import type { Grant } from '#shared/awards.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { sceneName, type Scene } from '#shared/scenes.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awards } from '../awards/shares.ts';
import { addLogLine } from '../sessions/log.ts';
import { logLines } from '../sessions/sessions.ts';
import { arrange, forksOf, homeOf, scenes, scenesOf } from './scenes.ts';

/** Dismisses what is still to come on the other paths of a scene's fork, and restores its own. */
export function takePath(file: CampaignFile, session: Session, scene: Scene): void {
  const ordered = scenesOf(file, session.id);
  const fork = forksOf(ordered).find((each) => each.some(({ id }) => id === scene.id)) ?? [];
  const isClosed = fork.every(({ path, state }) => path !== scene.path || state === 'dismissed');
  arrange(file, session.id, ordered);
  for (const { id, path, state } of fork) {
    if (path !== scene.path && state === 'planned') scenes.update(file, id, { state: 'dismissed' });
    if (path === scene.path && isClosed) scenes.update(file, id, { state: 'planned' });
  }
}

/** Ticking a scene off writes it in the log and closes the other paths. Unticking takes the line out. */
export function setSceneState(
  file: CampaignFile,
  scene: Scene,
  state: Scene['state'],
  where?: Session,
): void {
  if (state === scene.state) return;
  const session = where ?? homeOf(file, scene);
  const ordered = scenesOf(file, session.id);
  if (!ordered.some(({ id }) => id === scene.id))
    throw new Refusal(`${sceneName(scene)} is not part of session ${session.number}.`);
  if (state === 'played' && session.state === 'planned')
    throw new Refusal(`Start session ${session.number} before ticking off its scenes.`);
  arrange(file, session.id, ordered);
  if (scene.logLineId !== null) logLines.update(file, scene.logLineId, { deleted: true });
  const isPlayed = state === 'played';
  if (isPlayed) takePath(file, session, scene);
  const line = isPlayed ? addLogLine(file, session.id, sceneName(scene), scene.shared) : null;
  scenes.update(file, scene.id, { state, logLineId: line?.id ?? null });
}

/** A scene has been played once its fight has. */
export function tickOffSceneOf(file: CampaignFile, encounterId: Id, session: Session): void {
  if (session.state === 'planned') return;
  const scene = scenesOf(file, session.id).find(
    ({ state, encounterIds }) => state === 'planned' && encounterIds.includes(encounterId),
  );
  if (scene) setSceneState(file, scene, 'played', session);
}

/** The rewards of a session's scenes that have not been given yet. Each given award settles one of its reason. */
export function rewardsDue(file: CampaignFile, sessionId: Id): { earned: Grant[]; unplayed: Grant[] } {
  const given = awards.where(file, 'sessionId = ?', sessionId);
  const isDue = ({ currency, reason }: Grant): boolean => {
    const at = given.findIndex((award) => award.currency === currency && award.reason === reason);
    if (at >= 0) given.splice(at, 1);
    return at < 0;
  };
  const all = scenesOf(file, sessionId);
  const due = (state: Scene['state']): Grant[] =>
    all.flatMap((scene) => (scene.state === state ? scene.rewards : [])).filter(isDue);
  return { earned: due('played'), unplayed: due('planned') };
}
