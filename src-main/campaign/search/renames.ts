import { replaceWikiLinks, splitTarget } from '#shared/markdown/wiki-links.ts';
import type { Work } from '#shared/work.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import { homebrew, saveEntry } from '../homebrew/homebrew.ts';
import { sourcesOf } from './backlinks.ts';
import { changedRecords, indexedNames, indexNames } from './indexing.ts';
import type { Findable } from './kind.ts';
import { rowKinds } from './kinds.ts';
import { allEntries, findRecord, isSame, keysOf, nameKey, resolveLink, targetOf } from './resolve.ts';
import { linkingTables, linksNaming } from './table-links.ts';

/** A link, and what it reached before the renaming. */
interface Meaning {
  target: string;
  meant: Findable;
  /** The name to use if the old one no longer reaches it. */
  name?: string | undefined;
}

/** Reads the links that renamed rows may disturb, then gives the rows their new names. */
function renameRows(file: CampaignFile, changed: ChangedRows): Meaning[] {
  const renamed = changedRecords(changed).flatMap(({ kind, id }) => {
    const before = indexedNames(file, id);
    const record = before?.length ? kind.find(file, id) : undefined;
    return before && record && before.join('\n') !== record.names.join('\n') ? [{ id, before, record }] : [];
  });
  const names = renamed.flatMap(({ before, record }) => [...before, ...record.names]);
  const meanings = linksNaming(file, names).flatMap((target) => {
    const meant = resolveLink(file, target);
    if (!meant) return [];
    // "Session 3" becomes "Session 4", rather than the session's title.
    const before = renamed.find(({ id }) => id === meant.ref.id)?.before ?? [];
    const place = before.findIndex((name) => keysOf(target).includes(nameKey(name)));
    return [{ target, meant, name: before.length === meant.names.length ? meant.names[place] : undefined }];
  });
  for (const { id, record } of renamed) indexNames(file, id, record);
  return meanings;
}

function renamedEntries(file: CampaignFile, before: Findable[]): Meaning[] {
  if (before === file.remember(allEntries)) return [];
  return before.flatMap(({ ref }) => {
    const meant = findRecord(file, ref);
    if (!meant || meant.ref.name === ref.name) return [];
    return linksNaming(file, [ref.name])
      .filter((target) => splitTarget(target).fragment === ref.id || !resolveLink(file, target))
      .map((target) => ({ target, meant }));
  });
}

function newTarget(file: CampaignFile, { target, meant, name }: Meaning): string {
  const { fragment } = splitTarget(target);
  const bare = targetOf(file, meant, name);
  const keepsHeading = fragment !== '' && fragment !== String(meant.ref.id) && !bare.includes('#');
  return keepsHeading ? `${bare}#${fragment}` : bare;
}

/** All at once, because one link's new target may be another's old one. */
function repoint(file: CampaignFile, targets: Map<string, string>): void {
  const rewritten = (text: string): string =>
    replaceWikiLinks(text, ({ target, from, to }) =>
      text.slice(from, to).replace(target, () => targets.get(target) ?? target),
    );
  const sources = [...targets.keys()].flatMap((target) => sourcesOf(file, target));
  for (const [id, kind] of new Map(sources.map(({ id, kind }) => [id, kind]))) {
    const rows = rowKinds.find((each) => each.kind === kind);
    const fields = Object.entries(rows?.find(file, id)?.prose ?? {});
    if (fields.length === 0) continue;
    rows?.rewrite(file, id, Object.fromEntries(fields.map(([field, text]) => [field, rewritten(text)])));
  }
  for (const { table, targets: held } of file.remember(linkingTables)) {
    if (!held.some((target) => targets.has(target))) continue;
    const rows = table.rows.map((row) => ({ ...row, text: rewritten(row.text) }));
    saveEntry(file, 'tables', { ...table, rows });
  }
}

/** Runs a step, then rewrites each link that a renaming would have broken or turned, as part of that step. */
export function* keepingLinks<Result>(
  file: CampaignFile,
  changed: ChangedRows,
  work: Work<Result>,
): Work<Result> {
  const anyLink = `SELECT 1 FROM _links UNION ALL SELECT 1 FROM ${homebrew.name} WHERE kind = 'tables' LIMIT 1`;
  if (!file.get(anyLink)) return yield* work;
  const entries = file.remember(allEntries);
  const result = yield* work;
  const lost = [...renameRows(file, changed), ...renamedEntries(file, entries)].filter(
    ({ target, meant }) => !isSame(resolveLink(file, target)?.ref, meant.ref),
  );
  if (lost.length > 0)
    repoint(file, new Map(lost.map((meaning) => [meaning.target, newTarget(file, meaning)])));
  return result;
}
