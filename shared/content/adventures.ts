import { z } from 'zod';
import { grantSchema } from '../awards.ts';
import { clockSchema } from '../clocks.ts';
import { key, line, name, prose } from '../fields.ts';
import { timelineEventSchema } from '../timeline.ts';
import { entrySchema } from './entry.ts';

const keys = z.array(key).max(100).default([]);

const plannedSceneSchema = z.object({
  title: name,
  path: line.default(''),
  readAloud: prose.default(''),
  notes: prose.default(''),
  /** As a GM would type them. An opponent that one names must be in some scene's cast. */
  checks: z.array(name).max(100).default([]),
  /** Ready-made people, who become NPCs. */
  cast: keys,
  tableIds: keys,
  /** Ready encounters. */
  encounters: keys,
  /** Scenes that name the same clock share it. */
  clocks: z
    .array(clockSchema.pick({ name: true, segments: true }))
    .max(100)
    .default([]),
  rewards: z.array(grantSchema).max(100).default([]),
});

/** A mission with its sessions planned. Its summary is for the GM. */
export const adventureSchema = entrySchema.extend({
  /** For the players, as a handout. Its first paragraph is also the mission's briefing. */
  briefing: prose,
  sessions: z
    .array(z.object({ title: name, scenes: z.array(plannedSceneSchema).max(100) }))
    .min(1)
    .max(100),
});
export type Adventure = z.infer<typeof adventureSchema>;

/** Half a page on a game's world, to share, and the history that goes on the timeline with it. */
export const primerSchema = entrySchema.extend({
  body: prose,
  events: z
    .array(timelineEventSchema.pick({ worldDate: true, name: true, body: true }))
    .max(1000)
    .default([]),
});
export type Primer = z.infer<typeof primerSchema>;
