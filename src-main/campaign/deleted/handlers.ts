import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { command, done, query } from '../endpoint.ts';
import { restorableKinds, type Deletable, type Restorable } from './restorable.ts';

/** Something with no name of its own, such as a log line, is known by how its text starts. */
function titleOf(kind: Restorable, row: Deletable): string {
  const { name, text } = row as { name?: string; text?: string };
  return name || text?.slice(0, 120) || kind.nameOf(row);
}

export const deletedHandlers = {
  'deleted/list': query({
    summary: 'Lists the deleted things that can be brought back, newest first.',
    input: z.strictObject({}),
    run: (file) =>
      restorableKinds()
        .flatMap((kind) =>
          file
            .all<{ id: Id }>(`SELECT id FROM ${kind.rows.name} WHERE deleted`)
            .flatMap(({ id }) => kind.rows.find(file, id) ?? [])
            .map((row) => ({ id: row.id, noun: kind.rows.noun, title: titleOf(kind, row) })),
        )
        .sort((a, b) => b.id - a.id),
  }),

  'deleted/restore': command({
    summary: 'Brings back something that was deleted, however long ago, and leaves everything else as it is.',
    input: z.strictObject({ id }),
    showsFirst: true,
    run(file, { id }) {
      const kind = restorableKinds().find(({ rows }) => rows.find(file, id)?.deleted);
      if (!kind) throw new Refusal('That is not among the deleted things.');
      const row = kind.rows.update(file, id, { deleted: false });
      kind.after?.(file, row);
      return done(`Bring back ${kind.nameOf(row)}`);
    },
  }),
};
