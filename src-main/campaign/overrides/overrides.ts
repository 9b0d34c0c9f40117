import { z } from 'zod';
import { day, dayOf, id, name, type Id } from '#shared/fields.ts';
import { holderId } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { type CampaignFile, type ChangedRows } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

const overrideSchema = z.object({ id, subjectId: holderId, problem: z.string(), reason: name, date: day });
export type Override = z.infer<typeof overrideSchema>;

const overrides = table('overrides', 'override', overrideSchema);

/**
 * The GM has the last word. Any problems (whole sentences) refuse the command, unless it came with a reason;
 * then it goes ahead, and the record with this id stays flagged.
 */
export function enforce(
  file: CampaignFile,
  subjectId: Id,
  problems: readonly (string | null | undefined | false)[],
  reason: string | undefined,
): void {
  const problem = problems.filter(Boolean).join(' ');
  if (!problem) return;
  if (reason === undefined) throw new Refusal(problem, 'rule');
  overrides.insert(file, { subjectId, problem, reason, date: dayOf(new Date()) });
}

export function overridesOf(file: CampaignFile, subjectId: Id): Override[] {
  return overrides.where(file, 'subjectId = ? ORDER BY id', subjectId);
}

/** The reason that stands in for the GM's in a preview. */
export const REHEARSAL = 'Preview';

/** The rules that were overridden among these changes. */
export function overriddenIn(file: CampaignFile, changed: ChangedRows): string[] {
  const rows = overrides.among(file, [...(changed.get(overrides.name) ?? [])]);
  return [...new Set(rows.map(({ problem }) => problem))];
}

/** Every rule that a reason given to `work` would override. It changes nothing. */
export function objectionsTo(file: CampaignFile, work: (override: string) => unknown): string[] {
  return file.rehearse((changed) => {
    work(REHEARSAL);
    return overriddenIn(file, changed);
  });
}
