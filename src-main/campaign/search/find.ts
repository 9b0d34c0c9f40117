import type { Id } from '#shared/fields.ts';
import type { RecordRef } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { unlinkedKinds } from './entry-kinds.ts';
import { excerptOf, type Excerpt } from './excerpt.ts';
import type { Findable } from './kind.ts';
import { partsOf } from './parts.ts';
import { allEntries, findRow, nameKey } from './resolve.ts';
import { matchExpression, termsOf, wordsOf } from './words.ts';

export interface Hit extends RecordRef {
  excerpt: Excerpt;
}

type Key = { kind: string; id: Id };

function searchableEntries(file: CampaignFile): { entry: Findable; name: string; text: string }[] {
  const searchable = (entry: Findable, name: string) => ({
    entry,
    name: ` ${wordsOf(name)}`,
    text: ` ${wordsOf([entry.ref.name, ...Object.values(entry.prose), ...entry.words].join(' '))}`,
  });
  return [
    ...file.remember(allEntries).map((entry) => searchable(entry, entry.ref.name)),
    ...unlinkedKinds.flatMap((kind) => kind.all(file)).map((entry) => searchable(entry, '')),
  ];
}

function* rowsOf(file: CampaignFile, keys: Key[]): Generator<Findable | undefined> {
  for (const key of keys) yield findRow(file, key);
}

/** The newest first. Ranking every match of a one-letter prefix would cost more than the whole search. */
function matching(file: CampaignFile, table: string, typed: string, limit: number): Key[] {
  return file.all(
    `SELECT kind, id FROM (SELECT rowid AS id FROM ${table} WHERE words MATCH ? ORDER BY rowid DESC LIMIT ?)
     JOIN _records USING (id) ORDER BY id DESC`,
    matchExpression(typed),
    limit,
  );
}

function entriesMatching(file: CampaignFile, field: 'name' | 'text', typed: string): Findable[] {
  const terms = termsOf(typed);
  return file
    .remember(searchableEntries)
    .filter((each) => terms.every((term) => each[field].includes(` ${term}`)))
    .map(({ entry }) => entry);
}

/** Names that start with what was typed, then names that hold its words, then text that does. */
function* candidates(
  file: CampaignFile,
  typed: string,
  limit: number,
  namesOnly: boolean,
): Generator<Findable | undefined> {
  if (termsOf(typed).length === 0) {
    if (typed.trim() !== '') return;
    const newest = `SELECT kind, id FROM _records WHERE names <> '[]' ORDER BY id DESC LIMIT ?`;
    return yield* rowsOf(file, file.all(newest, limit));
  }
  const key = nameKey(typed);
  const starting =
    'SELECT kind, id FROM _names JOIN _records USING (id) WHERE folded BETWEEN ? AND ? ORDER BY folded, rank LIMIT ?';
  yield* rowsOf(file, file.all(starting, key, `${key}\u{10ffff}`, limit));
  yield* rowsOf(file, matching(file, '_search_names', typed, limit));
  yield* entriesMatching(file, 'name', typed);
  if (namesOnly) return;
  yield* rowsOf(file, matching(file, '_search_text', typed, limit));
  yield* entriesMatching(file, 'text', typed);
}

/** With nothing typed, it finds the newest records. */
export function findRecords(
  file: CampaignFile,
  typed: string,
  limit: number,
  namesOnly: boolean,
): Findable[] {
  const found = new Map<string, Findable>();
  for (const record of candidates(file, typed, limit * 2, namesOnly)) {
    if (record && !record.deleted) found.set(`${record.ref.kind}/${record.ref.id}`, record);
    if (found.size === limit) break;
  }
  return [...found.values()];
}

export function hitOf(file: CampaignFile, { ref, prose, words }: Findable, term: string): Hit {
  const parts = typeof ref.id === 'number' ? partsOf(file, ref.id) : [];
  return { ...ref, excerpt: excerptOf([...Object.values(prose), ...words, ...parts], term) };
}
