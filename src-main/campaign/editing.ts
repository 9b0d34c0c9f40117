import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { revisionOf } from '#shared/revision.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Changes, Table } from '#main/store/table.ts';
import { restorable } from './deleted/restorable.ts';
import { command, done, query, type Command, type Query } from './endpoint.ts';

/** Refuses an edit that began from other text than is there now, so that it never overwrites a newer one. */
export function checkRevision(current: unknown, from: string | undefined): void {
  if (from !== undefined && typeof current === 'string' && revisionOf(current) !== from) {
    throw new Refusal('This text was changed somewhere else while you were typing.', 'stale');
  }
}

function editInput<Shape extends z.ZodRawShape>(editable: z.ZodObject<Shape>) {
  return z.strictObject({
    id,
    changes: editable.partial().strict(),
    /** The revision of the text that the edit started from, when one field is being typed in. */
    from: z.string().optional(),
  });
}

/** The command that edits a record's plain fields in place. A run of typing in one field is one undo step. */
export function editCommand<Row extends { id: Id }, Shape extends z.ZodRawShape>(
  rows: Table<Row>,
  editable: z.ZodObject<Shape>,
  nameOf: (row: Row) => string,
  /** Runs after the change, to refuse it or to follow it up. */
  after?: (file: CampaignFile, row: Row, before: Row, changes: Changes<Row>) => void,
  /** Runs last, and says what else the change has done. */
  noticesOf?: (row: Row, before: Row, file: CampaignFile) => string[],
): Command<ReturnType<typeof editInput<Shape>>, null> {
  return command({
    summary: `Changes a ${rows.noun}’s ${Object.keys(editable.shape).join(', ')}.`,
    input: editInput(editable),
    run(file, input) {
      const { id, changes, from } = input as { id: Id; changes: Changes<Row>; from?: string };
      const before = rows.get(file, id);
      const fields = Object.keys(changes) as (keyof Row & string)[];
      for (const field of fields) checkRevision(before[field], from);
      const row = rows.update(file, id, changes);
      after?.(file, row, before, changes);
      const notices = noticesOf?.(rows.get(file, id), before, file);
      const mergeKey = from === undefined ? undefined : `${id}:${fields.join()}`;
      return {
        ...done(`Edit ${nameOf(row)}`, null, mergeKey),
        notices,
      };
    },
  });
}

const byId = z.strictObject({ id });

/** The command that marks a record deleted. The GM can bring it back. */
export function deleteCommand<Row extends { id: Id; deleted: boolean }>(
  rows: Table<Row>,
  nameOf: (row: Row) => string,
): Command<typeof byId, null> {
  restorable({ rows, nameOf });
  return command({
    summary: `Deletes a ${rows.noun}.`,
    input: byId,
    run(file, { id }) {
      const row = rows.get(file, id);
      rows.update(file, id, { deleted: true } as Changes<Row>);
      return done(`Delete ${nameOf(row)}`);
    },
  });
}

const nothing = z.strictObject({});

/** The query that counts a table's records, for the side rail. */
export function countQuery(
  rows: Pick<Table<{ id: Id }>, 'name' | 'noun'>,
  condition = '1',
): Query<typeof nothing, number> {
  const sql = `SELECT count(*) AS count FROM ${rows.name} WHERE NOT deleted AND ${condition}`;
  return query({
    summary: `Counts ${rows.noun} records.`,
    input: nothing,
    run: (file) => file.get<{ count: number }>(sql)?.count ?? 0,
  });
}
