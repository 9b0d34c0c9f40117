import { z } from 'zod';
import { line } from '#shared/fields.ts';
import { byName, comparePaths } from '#shared/names.ts';
import { noteKind, type Note, type NoteKind } from '#shared/notebook.ts';
import { audienceSchema } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { matchExpression } from '../search/words.ts';

export const noteFilter = z.strictObject({
  kind: noteKind.optional(),
  /** Includes the folders within it. */
  folder: line.optional(),
  /** Includes nested tags: `location` finds `location/village`. */
  tag: line.optional(),
  /** Words of the name or the text. */
  text: line.optional(),
  knownTo: audienceSchema.optional(),
  limit: z.int().min(1).default(200),
});

export type NoteListing = Pick<Note, 'id' | 'name' | 'kind' | 'folder' | 'shared' | 'closed'>;

/** A page of the notes that pass a filter, by folder and name. It never reads their text. */
export function listNotes(
  file: CampaignFile,
  { kind, folder, tag, text, knownTo, limit }: z.output<typeof noteFilter>,
): { notes: NoteListing[]; more: boolean } {
  const within = (column: string): string => `instr(${column} || '/', ? || '/') = 1`;
  const conditions = [
    ['+kind = ?', kind],
    [within('folder'), folder],
    [`EXISTS (SELECT 1 FROM json_each(tags) WHERE ${within('value')})`, tag],
    ['+id IN (SELECT rowid FROM _search_text WHERE words MATCH ?)', matchExpression(text ?? '')],
    [`shared AND (audience = 'everyone' OR ? IN (SELECT value FROM json_each(recipients)))`, knownTo],
  ].filter((pair): pair is [string, string | number] => Boolean(pair[1]));
  // The index gives them nearly in order, which leaves the sort little to do.
  const rows = file
    .all<NoteListing>(
      `SELECT id, name, kind, folder, shared, closed FROM notes
     WHERE ${['deleted = 0', ...conditions.map(([sql]) => sql)].join(' AND ')}
     ORDER BY folder, name COLLATE NOCASE`,
      ...conditions.map(([, value]) => value),
    )
    .sort((a, b) => comparePaths(a.folder, b.folder) || byName(a, b));
  return {
    notes: rows
      .slice(0, limit)
      .map((row) => ({ ...row, shared: Boolean(row.shared), closed: Boolean(row.closed) })),
    more: rows.length > limit,
  };
}

export function noteFacets(file: CampaignFile): {
  kinds: { kind: NoteKind; count: number }[];
  folders: string[];
  tags: string[];
} {
  const column = (sql: string): string[] => file.all<{ value: string }>(sql).map(({ value }) => value);
  const tagLists = column('SELECT DISTINCT tags AS value FROM notes WHERE deleted = 0');
  return {
    kinds: file.all(
      'SELECT kind, count(*) AS count FROM notes INDEXED BY notes_kind WHERE NOT deleted GROUP BY kind',
    ),
    folders: column(`SELECT DISTINCT folder AS value FROM notes WHERE deleted = 0 AND folder <> ''`).sort(
      comparePaths,
    ),
    tags: [...new Set(tagLists.flatMap((list) => JSON.parse(list) as string[]))].sort(comparePaths),
  };
}
