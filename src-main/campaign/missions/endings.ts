import { z } from 'zod';
import { absenceRuleSchema, grantSchema } from '#shared/awards.ts';
import { amount, id, key, type Id } from '#shared/fields.ts';
import { outcomeSchema } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

/** The moment at which a mission ended. Its id is its place in its session. */
const endingSchema = z.object({
  id,
  missionId: id,
  sessionId: id.nullable(),
  absence: absenceRuleSchema,
  /** What each outcome would have awarded, by the rules then in force. */
  stakes: z.record(outcomeSchema, z.array(grantSchema)),
  survivors: z.array(id),
  /** The `amount` is what was due when its row was last settled. */
  refills: z.array(z.object({ characterId: id, currency: key, ledgerId: id, amount })),
  /** Its changes of condition. The unhurt have them too, since a wound from before may yet be entered. */
  healings: z.array(id),
});
export type EndingRecord = z.infer<typeof endingSchema>;

export const endings = table('endings', 'ending of a mission', endingSchema);

/** The records with ids from `since` up to this one's were entered after an ending, and happened just before it. */
export const lateEntries = table(
  'late_entries',
  'late entry',
  z.object({ id, endingId: id, since: z.int() }),
);

/** SQL for the place in its session of the record with that id. */
export function placeOf(recordId: string): string {
  return `coalesce((SELECT endingId FROM late_entries
    WHERE late_entries.id > ${recordId} AND since < ${recordId}), ${recordId})`;
}

export function endingOf(file: CampaignFile, missionId: Id | null): EndingRecord | undefined {
  return endings.where(file, 'missionId = ?', missionId)[0];
}
