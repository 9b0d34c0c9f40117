import { z } from 'zod';
import { encounterGroupSchema, setupSchema } from './content/encounters.ts';
import { id, name, prose } from './fields.ts';
import { choiceSchema, fightEditSchema, rollInputSchema } from './fight.ts';

export const encounterSchema = z.object({
  id,
  name,
  /** Never shown to players. */
  notes: prose,
  missionId: id.nullable(),
  /** With no mission of its own, it stays so instead of joining the current one. */
  outsideMissions: z.boolean(),
  sessionId: id.nullable(),
  setup: setupSchema,
  deleted: z.boolean(),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** What the tracker does without asking. */
export const controlSchema = z.object({
  /** The sides that play by their tactic. */
  selfPlaying: z.array(z.int().min(0)).max(20),
  /** Whose rolls wait for the GM. The campaign's dice make the rest. */
  waitsFor: z.enum(['everyone', 'players', 'nobody']),
});
export type Control = z.infer<typeof controlSchema>;

const logLineSchema = z.object({
  round: z.int(),
  kind: z.enum(['choice', 'roll', 'event', 'edit']),
  text: z.string(),
  faces: z.array(z.number()).optional(),
});

/** One playing of an encounter. */
export const fightRecordSchema = z.object({
  id,
  encounterId: id,
  control: controlSchema,
  /** The log line of the answer that the GM has gone back to, until it is answered again. */
  replaces: logLineSchema.nullable(),
  /** How it ended, once that is written on the sheets. Null while it is under way. */
  result: z.string().nullable(),
  sessionId: id.nullable(),
  deleted: z.boolean(),
});
export type FightRecord = z.infer<typeof fightRecordSchema>;

/** Something that the GM does in a fight. */
export const moveSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('choose'), choice: choiceSchema }),
  z.strictObject({ kind: z.literal('roll'), roll: rollInputSchema.default({}) }),
  /** Leaves it to the tactics: one question, one figure's turn, the round or the whole fight. */
  z.strictObject({ kind: z.literal('auto'), until: z.enum(['answered', 'turn', 'round', 'end']) }),
  z.strictObject({ kind: z.literal('edit'), edit: fightEditSchema }),
  z.strictObject({ kind: z.literal('reinforce'), group: encounterGroupSchema }),
  /** Only plays whatever needs no answer from the GM. */
  z.strictObject({ kind: z.literal('go-on') }),
]);
export type Move = z.infer<typeof moveSchema>;

/** A move and all that followed from it. Its seed and control play it again, to stop part of the way. */
export const fightStepSchema = z.object({
  id,
  fightId: id,
  move: moveSchema,
  control: controlSchema,
  seed: z.string(),
  lines: z.array(logLineSchema),
  /** The fight afterwards, packed. Only the last step of a finished fight keeps it. */
  state: z.string(),
  deleted: z.boolean(),
});
export type FightStep = z.infer<typeof fightStepSchema>;
