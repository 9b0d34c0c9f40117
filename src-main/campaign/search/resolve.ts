import type { Id } from '#shared/fields.ts';
import { fold } from '#shared/fold.ts';
import { linkName, splitTarget } from '#shared/markdown/wiki-links.ts';
import type { RecordKey } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { entryKinds } from './entry-kinds.ts';
import type { Findable } from './kind.ts';
import { rowKinds } from './kinds.ts';

/** A name as links compare it. `[[last-light]]` reaches "Last Light". */
export function nameKey(name: string): string {
  return fold(linkName(name.replace(/\.md$/i, '').replace(/[-_]/g, ' ').replaceAll('’', "'")));
}

/** The names that a link could mean: all of its path, then the part after the folders. */
export function keysOf(target: string): string[] {
  const path = splitTarget(target).path;
  return [...new Set([path, path.slice(path.lastIndexOf('/') + 1)].map(nameKey))];
}

export function allEntries(file: CampaignFile): Findable[] {
  return entryKinds.flatMap((kind) => kind.all(file));
}

function entriesByName(file: CampaignFile): Map<string, Findable[]> {
  return Map.groupBy(file.remember(allEntries), (entry) => nameKey(entry.ref.name));
}

export function findRow(file: CampaignFile, { kind, id }: { kind: string; id: Id }): Findable | undefined {
  return rowKinds.find((each) => each.kind === kind)?.find(file, id);
}

export function findRecord(file: CampaignFile, { kind, id }: RecordKey): Findable | undefined {
  if (typeof id === 'number') return findRow(file, { kind, id });
  return file.remember(allEntries).find(({ ref }) => ref.kind === kind && ref.id === id);
}

/** Own names before aliases, the oldest first, and the campaign's records before the game's. */
function named(file: CampaignFile, key: string): RecordKey[] {
  const rows = file.all<RecordKey>(
    'SELECT kind, id FROM _names JOIN _records USING (id) WHERE folded = ? ORDER BY rank, id',
    key,
  );
  return [...rows, ...(file.remember(entriesByName).get(key) ?? []).map(({ ref }) => ref)];
}

/** What a link reaches. It is a deleted record only when nothing else has the name. */
export function resolveLink(file: CampaignFile, target: string): Findable | undefined {
  const { path, fragment } = splitTarget(target);
  const candidates = keysOf(target).flatMap((key) => named(file, key));
  const pinned = candidates.find(({ id }) => String(id) === fragment);
  if (pinned) return findRecord(file, pinned);

  const folder = nameKey(path.slice(0, Math.max(path.lastIndexOf('/'), 0)));
  let fallback: Findable | undefined;
  for (const candidate of candidates) {
    const found = findRecord(file, candidate);
    if (!found) continue;
    if (!found.deleted && (folder === '' || `/${nameKey(found.folder)}`.endsWith(`/${folder}`))) return found;
    if (!fallback || (fallback.deleted && !found.deleted)) fallback = found;
  }
  return fallback;
}

export function isSame(a: RecordKey | undefined, b: RecordKey): boolean {
  return a?.kind === b.kind && a.id === b.id;
}

/** What to write between the brackets to reach a record: its name, with its id if another has that name. */
export function targetOf(file: CampaignFile, { ref, names }: Findable, called = names[0] ?? ''): string {
  // A name of nothing but punctuation leaves only the id.
  const name = linkName(called);
  return name && isSame(resolveLink(file, name)?.ref, ref) ? name : `${name}#${ref.id}`;
}
