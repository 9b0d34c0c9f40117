import { z } from 'zod';
import { id, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { sceneName, sceneSchema, type Scene } from '#shared/scenes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { clocks } from '../clocks/clocks.ts';
import { deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { encounters } from '../encounters/encounters.ts';
import { notes } from '../notebook/notes.ts';
import { currencyOf, entryOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { checkHandlers } from './check-handlers.ts';
import { acceptCheck } from './checks.ts';
import { looseEndsOf } from './loose-ends.ts';
import { planOf } from './plan.ts';
import { rewardsDue, setSceneState, takePath } from './playing.ts';
import { addScene, arrange, homeOf, scenes, scenesOf } from './scenes.ts';

const editable = sceneSchema.omit({
  id: true,
  sessionId: true,
  position: true,
  state: true,
  logLineId: true,
  deleted: true,
});
const bySession = z.strictObject({ sessionId: id });

/** Refuses a part that is not in the campaign or is there twice. One that the scene already had may be gone. */
function checkParts(file: CampaignFile, scene: Scene, before?: Scene): void {
  function check<Part>(parts: Part[], had: Part[] | undefined, find: (part: Part) => unknown): void {
    if (new Set(parts).size < parts.length) throw new Refusal('That is already in this scene.');
    for (const part of parts) if (!had?.includes(part)) find(part);
  }
  check(scene.castIds, before?.castIds, (part) => characters.get(file, part));
  check(scene.clockIds, before?.clockIds, (part) => clocks.get(file, part));
  check(scene.handoutIds, before?.handoutIds, (part) => notes.get(file, part));
  check(scene.encounterIds, before?.encounterIds, (part) => encounters.get(file, part));
  check(scene.tableIds, before?.tableIds, (part) => entryOf(file, 'tables', part));
  for (const { currency } of scene.rewards) currencyOf(file, currency);
}

export const sceneHandlers = {
  ...checkHandlers,

  'scenes/plan': query({
    summary: 'Gives a session’s scenes in order, with each attending character’s chance at each check.',
    input: bySession,
    run: (file, { sessionId }) => planOf(file, sessions.get(file, sessionId)),
  }),

  'scenes/looseEnds': query({
    summary: 'Gives the scenes and threads carried into a session, and its handouts.',
    input: bySession,
    run: (file, { sessionId }) => looseEndsOf(file, sessions.get(file, sessionId)),
  }),

  'scenes/rewards': query({
    summary: 'Gives the rewards planned in a session’s scenes that have not been awarded yet.',
    input: bySession,
    run: (file, { sessionId }) => rewardsDue(file, sessionId),
  }),

  'scenes/create': command({
    summary: 'Adds a scene at the end of a session. Checks are typed as in “Perception 14”.',
    input: z.strictObject({
      ...editable.partial().shape,
      sessionId: id,
      checks: z.array(name).max(100).default([]),
    }),
    run(file, { sessionId, checks, ...given }) {
      const scene = addScene(
        file,
        sessionId,
        given,
        checks.map((text) => acceptCheck(file, text)),
      );
      checkParts(file, scene);
      return done(scene.title ? `Add the scene ${scene.title}` : 'Add a scene', scene);
    },
  }),

  'scenes/edit': editCommand(scenes, editable, sceneName, checkParts),
  'scenes/delete': deleteCommand(scenes, sceneName),

  'scenes/addAlternative': command({
    summary: 'Adds a scene that the party may play instead of another.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const first = scenes.get(file, id);
      const scene = scenes.update(file, id, { path: first.path || 'One way' });
      const session = homeOf(file, scene);
      const ordered = scenesOf(file, session.id);
      const at = ordered.findIndex((each) => each.id === id);
      const beyond = ordered.findIndex((each, index) => index > at && !each.path);
      const taken = new Set(ordered.map(({ path }) => path));
      let path = 'Another way';
      for (let count = 3; taken.has(path); count++) path = `Way ${count}`;
      const other = addScene(file, session.id, { path });
      arrange(file, session.id, ordered.toSpliced(beyond < 0 ? ordered.length : beyond, 0, other));
      return done(`Add an alternative to ${sceneName(scene)}`, scenes.get(file, other.id));
    },
  }),

  'scenes/move': command({
    summary: 'Moves a scene to a place in its session’s order, counted from 0, or into another session.',
    input: z.strictObject({ id, to: z.int().min(0), sessionId: id.optional() }),
    run(file, { id, to, sessionId }) {
      const scene = scenes.get(file, id);
      const home = homeOf(file, scene);
      const session = sessionId === undefined ? home : sessions.get(file, sessionId);
      if (session.id !== home.id && scene.state === 'played')
        throw new Refusal(`${sceneName(scene)} was played in session ${home.number}. Untick it first.`);
      const others = scenesOf(file, session.id).filter((each) => each.id !== id);
      arrange(file, session.id, others.toSpliced(to, 0, scene));
      return done(`Move ${sceneName(scene)}${session.id === home.id ? '' : ` to session ${session.number}`}`);
    },
  }),

  'scenes/setState': command({
    summary:
      'Ticks a scene off, which logs it and dismisses its alternatives; dismisses it; or brings it back.',
    input: z.strictObject({ id, state: sceneSchema.shape.state, sessionId: id.optional() }),
    run(file, { id, state, sessionId }) {
      const scene = scenes.get(file, id);
      setSceneState(file, scene, state, sessionId === undefined ? undefined : sessions.get(file, sessionId));
      const verb = { planned: 'Bring back', played: 'Tick off', dismissed: 'Dismiss' }[state];
      return done(`${verb} ${sceneName(scene)}`);
    },
  }),

  'scenes/takePath': command({
    summary: 'Chooses a scene’s path, and dismisses the alternatives to it.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const scene = scenes.get(file, id);
      if (!scene.path) throw new Refusal(`${sceneName(scene)} has no alternatives.`);
      takePath(file, homeOf(file, scene), scene);
      return done(`Take the path ${scene.path}`);
    },
  }),
};
