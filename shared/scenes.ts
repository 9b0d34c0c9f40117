import { z } from 'zod';
import { grantSchema } from './awards.ts';
import { id, key, line, name, prose } from './fields.ts';

const MOST_PARTS = 100;
const ids = z.array(id).max(MOST_PARTS);

export const sceneSchema = z.object({
  id,
  /** Where it was planned or played. One left unplayed counts in the next session. */
  sessionId: id,
  position: z.int(),
  title: line,
  state: z.enum(['planned', 'played', 'dismissed']),
  /**
   * Names the alternative that it belongs to: "On foot". Neighbouring scenes that have one make a fork, of which
   * the party takes one path. Empty for a scene that comes whatever they choose.
   */
  path: line,
  /** Whether players may see its title and read-aloud text. */
  shared: z.boolean(),
  castIds: ids,
  tableIds: z.array(key).max(MOST_PARTS),
  clockIds: ids,
  handoutIds: ids,
  encounterIds: ids,
  /** For everyone who attends, if the scene is played. */
  rewards: z.array(grantSchema).max(MOST_PARTS),
  /** The line that ticking it off wrote. */
  logLineId: id.nullable(),
  deleted: z.boolean(),
  readAloud: prose,
  notes: prose,
});
export type Scene = z.infer<typeof sceneSchema>;

const attemptSchema = z.object({
  characterId: id,
  passed: z.boolean(),
  /** Each roll and what came of it. */
  story: z.array(z.string()),
  /** What it did to the sheet: "Wounded". */
  effects: z.array(z.string()),
  /** The saved rolls, by their place in the check, and the changes of condition: what a reroll needs to go over it again. */
  rollIds: z.record(z.string(), id).default({}),
  changeIds: z.array(id).default([]),
  /** What the opposition threw, by its place in the check. */
  opposition: z.record(z.string(), z.number()).default({}),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const sceneCheckSchema = z.object({
  id,
  sceneId: id,
  /** As the GM typed it: "Strength or Dodge 14, else 2D damage: the crush". */
  text: name,
  /** The ratings that its names stood for then, which it follows through any renaming. */
  ratings: z.array(z.object({ id: key, name })),
  /** Each character's latest. */
  attempts: z.array(attemptSchema),
  deleted: z.boolean(),
});
export type SceneCheck = z.infer<typeof sceneCheckSchema>;

export function sceneName({ title }: Pick<Scene, 'title'>): string {
  return title || 'Untitled scene';
}
