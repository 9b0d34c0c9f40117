import { z } from 'zod';
import { day, id, line, prose } from './fields.ts';

export const sessionSchema = z.object({
  id,
  /**
   * Its place in the campaign, from 1. The ledger and conditions are ordered by it. A deleted session has the
   * number of the one before, so that whatever was recorded in it still counts.
   */
  number: z.int().min(0),
  title: line,
  date: day,
  /** When it happens in the game's world, in any words. */
  worldDate: line,
  /** At most one session is open: the one being played. */
  state: z.enum(['planned', 'open', 'played']),
  missionId: id.nullable(),
  /** The characters who were there. */
  attendance: z.array(id),
  /** Those whom the GM has unticked, who stay so when they come back into play. */
  leftOut: z.array(id),
  recap: prose,
  recapShared: z.boolean(),
  deleted: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

/** "Session 8 · The crash site". */
export function sessionName({ number, title }: Pick<Session, 'number' | 'title'>): string {
  return title ? `Session ${number} · ${title}` : `Session ${number}`;
}

export const logLineSchema = z.object({
  id,
  sessionId: id,
  at: z.iso.datetime(),
  text: prose,
  /** The record that wrote the line, such as a roll. Null when the GM typed it. */
  sourceId: id.nullable(),
  shared: z.boolean(),
  deleted: z.boolean(),
});
export type LogLine = z.infer<typeof logLineSchema>;
