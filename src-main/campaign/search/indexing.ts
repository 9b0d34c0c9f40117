import type { Id } from '#shared/fields.ts';
import { linksIn } from '#shared/markdown/links.ts';
import { PICTURE_HASH } from '#shared/markdown/wiki-links.ts';
import { eachOf, finish, type Work } from '#shared/work.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import type { Findable, RowKind } from './kind.ts';
import { rowKinds } from './kinds.ts';
import { indexParts, PARTS, partsOf } from './parts.ts';
import { keysOf, nameKey } from './resolve.ts';
import { wordsOf } from './words.ts';

export function changedRecords(changed: ChangedRows): { kind: RowKind; id: Id }[] {
  return rowKinds.flatMap((kind) => [...(changed.get(kind.table) ?? [])].map((id) => ({ kind, id })));
}

/** A record's names and folder as they were when it was last indexed. */
export function indexedAs(file: CampaignFile, id: Id): Pick<Findable, 'names' | 'folder'> | undefined {
  const row = file.get<{ names: string; folder: string }>(
    'SELECT names, folder FROM _records WHERE id = ?',
    id,
  );
  return row && { ...row, names: JSON.parse(row.names) as string[] };
}

export function isIndexedAs(before: ReturnType<typeof indexedAs>, record: Findable | undefined): boolean {
  return JSON.stringify(before?.names) === JSON.stringify(record?.names) && before?.folder === record?.folder;
}

/** A deleted record keeps its names, so that a link to it is not mistaken for harmless text. */
export function indexNames(file: CampaignFile, id: Id, record: Findable | undefined): void {
  const before = indexedAs(file, id);
  if (isIndexedAs(before, record)) return;
  if (before) {
    file.run('DELETE FROM _records WHERE id = ?', id);
    file.run('DELETE FROM _names WHERE id = ?', id);
  }
  if (record?.names.length !== 0) file.touch('_names', id);
  if (!record) return;
  file.run(
    'INSERT INTO _records VALUES (?, ?, ?, ?)',
    id,
    record.ref.kind,
    JSON.stringify(record.names),
    record.folder,
  );
  for (const name of record.names) {
    file.run(
      'INSERT OR IGNORE INTO _names VALUES (?, ?, ?)',
      nameKey(name),
      id,
      Number(name !== record.ref.name),
    );
  }
}

export function indexEveryName(file: CampaignFile): void {
  for (const kind of rowKinds)
    for (const { id } of file.all<{ id: Id }>(`SELECT id FROM ${kind.table}`))
      if (!indexedAs(file, id)) indexNames(file, id, kind.find(file, id));
}

/** Each way in which some text links to one of these names. */
export function targetsNaming(file: CampaignFile, names: string[]): string[] {
  return [...new Set(names.map(nameKey))].flatMap((key) =>
    file
      .all<{ target: string }>('SELECT DISTINCT target FROM _links WHERE folded = ?', key)
      .map(({ target }) => target),
  );
}

function indexLinks(file: CampaignFile, id: Id, texts: string[]): void {
  const links = texts.flatMap(linksIn).map(({ target }) => target);
  const targets = new Set(links.filter((target) => !PICTURE_HASH.test(target)));
  for (const target of targets) {
    for (const key of keysOf(target))
      file.run('INSERT OR IGNORE INTO _links VALUES (?, ?, ?)', key, id, target);
  }
  if (targets.size > 0) file.touch('_links', id);
}

function indexWords(file: CampaignFile, table: string, id: Id, texts: string[]): void {
  const words = wordsOf(texts.join('\n'));
  if (words) file.run(`INSERT INTO ${table} (rowid, words) VALUES (?, ?)`, id, words);
  file.touch(table, id);
}

function unindexText(file: CampaignFile, id: Id): void {
  if (file.all('DELETE FROM _links WHERE sourceId = ? RETURNING target', id).length > 0)
    file.touch('_links', id);
  file.run('DELETE FROM _search_names WHERE rowid = ?', id);
  file.run('DELETE FROM _search_text WHERE rowid = ?', id);
}

/** The records with these ids that have not changed themselves. */
function ownersAmong(file: CampaignFile, ids: Set<Id>, changed: ChangedRows): { kind: RowKind; id: Id }[] {
  return [...ids].flatMap((id) => {
    const indexed = file.get<{ kind: string }>('SELECT kind FROM _records WHERE id = ?', id);
    const kind = rowKinds.find((each) => each.kind === indexed?.kind);
    return kind && !changed.get(kind.table)?.has(id) ? [{ kind, id }] : [];
  });
}

/** Brings the names, links and search rows up to date with what a transaction changed, undo included. */
export function* reindexing(file: CampaignFile, changed: ChangedRows): Work<void> {
  const owners = ownersAmong(file, indexParts(file, changed), changed);
  yield* eachOf('Indexing for search', [...changedRecords(changed), ...owners], ({ kind, id }) => {
    const record = kind.find(file, id);
    // Only if there is something to delete: every DELETE makes FTS5 write out the words that it has gathered.
    if (indexedAs(file, id)) unindexText(file, id);
    indexNames(file, id, record);
    const { names = [], prose = {}, words = [] } = record ?? {};
    const texts = Object.values(prose);
    indexLinks(file, id, texts);
    // An orphan keeps its words, because it comes back with what it belongs to, without being changed itself.
    const isGone = !record || (record.deleted && !record.orphaned);
    indexWords(file, '_search_names', id, isGone ? [] : names);
    indexWords(file, '_search_text', id, isGone ? [] : [...names, ...words, ...texts, ...partsOf(file, id)]);
  });
}

/** Builds the whole index again if an upgrade has asked for that. */
export function refreshStaleIndex(file: CampaignFile): void {
  if (!file.get('SELECT 1 FROM _stale_index')) return;
  file.writing(() => {
    for (const table of ['_stale_index', '_records', '_names', '_links']) file.run(`DELETE FROM ${table}`);
    for (const table of ['_search_names', '_search_text'])
      file.run(`INSERT INTO ${table} (${table}) VALUES ('delete-all')`);
    const idsIn = (table: string): Set<Id> =>
      new Set(file.all<{ id: Id }>(`SELECT id FROM ${table}`).map(({ id }) => id));
    const tables = [...rowKinds.map(({ table }) => table), ...Object.keys(PARTS)];
    finish(reindexing(file, new Map(tables.map((table) => [table, idsIn(table)]))));
  });
}
