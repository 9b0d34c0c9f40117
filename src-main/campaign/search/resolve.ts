import type { Id } from '#shared/fields.ts';
import { linkName, splitTarget } from '#shared/markdown/wiki-links.ts';
import { foldName } from '#shared/names.ts';
import type { RecordKey } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { entryKinds } from './entry-kinds.ts';
import type { Findable } from './kind.ts';
import { rowKinds } from './kinds.ts';

/** A name as a link or a file may spell it. `[[last-light]]` reaches "Last Light". */
export function nameKey(name: string): string {
  return foldName(linkName(name.replace(/\.md$/i, '').replace(/[-_]/g, ' ')));
}

/** One way to take a link's target apart. */
export interface Reading {
  folder: string;
  name: string;
  /** What follows the name: a heading, a `^block`, or the id that tells two records of one name apart. */
  anchors: string[];
}

/** A name may itself hold a slash or a caret, so the whole path is tried first. */
export function readingsOf(target: string): Reading[] {
  const { path, fragment } = splitTarget(target);
  const anchors = fragment.split('#').filter(Boolean);
  const caret = path.indexOf('^', 1);
  const cuts = [{ path, anchors }];
  if (caret > 0) cuts.push({ path: path.slice(0, caret), anchors: [...anchors, path.slice(caret)] });
  return cuts.flatMap(({ path, anchors }) => {
    const slash = path.lastIndexOf('/');
    const folder = path.slice(0, slash + 1).replace(/^[./]*\/|\/$/g, '');
    const whole = { folder: '', name: path, anchors };
    return slash < 0 ? [whole] : [whole, { folder, name: path.slice(slash + 1), anchors }];
  });
}

/** The names that a link could mean. */
export function keysOf(target: string): string[] {
  return [...new Set(readingsOf(target).map(({ name }) => nameKey(name)))];
}

export function allEntries(file: CampaignFile): Findable[] {
  return entryKinds.flatMap((kind) => kind.all(file));
}

/** The game's entries, by the keys of their names. */
export type Entries = Map<string, Findable[]>;

export function entriesByName(file: CampaignFile): Entries {
  return Map.groupBy(file.remember(allEntries), (entry) => nameKey(entry.ref.name));
}

export function findRow(file: CampaignFile, { kind, id }: { kind: string; id: Id }): Findable | undefined {
  return rowKinds.find((each) => each.kind === kind)?.find(file, id);
}

export function findRecord(file: CampaignFile, { kind, id }: RecordKey): Findable | undefined {
  if (typeof id === 'number') return findRow(file, { kind, id });
  return file.remember(allEntries).find(({ ref }) => ref.kind === kind && ref.id === id);
}

function indexedRow(file: CampaignFile, id: Id): Findable | undefined {
  const row = file.get<{ kind: string }>('SELECT kind FROM _records WHERE id = ?', id);
  return row && findRow(file, { ...row, id });
}

/** A record that has some name, as the index last saw it. */
type Candidate = RecordKey & { folder: string };

/** Own names before aliases, the oldest first, and the campaign's records before the game's. */
function named(file: CampaignFile, key: string, entries: Entries): Candidate[] {
  const rows = file.all<Candidate>(
    'SELECT kind, id, folder FROM _names JOIN _records USING (id) WHERE folded = ? ORDER BY rank, id',
    key,
  );
  return [...rows, ...(entries.get(key) ?? []).map(({ ref }) => ({ ...ref, folder: '' }))];
}

/** What a link reaches, and how it names that. Its anchors are without the record's id. */
export interface Reached extends Reading {
  record: Findable;
  /** False if it gives a folder that the record is not in. */
  isInFolder: boolean;
}

/** It is a deleted record only when nothing else has the name. */
export function reach(
  file: CampaignFile,
  target: string,
  entries = file.remember(entriesByName),
): Reached | undefined {
  const candidates = readingsOf(target).flatMap((reading) =>
    named(file, nameKey(reading.name), entries).map((candidate) => ({ reading, candidate })),
  );
  const pinned = candidates.find(({ reading, candidate }) => reading.anchors[0] === String(candidate.id));
  let fallback: Reached | undefined;
  for (const { reading, candidate } of pinned ? [pinned] : candidates) {
    // A text may link to a long note thousands of times, and it is read once.
    const { id } = candidate;
    const record = typeof id === 'number' ? file.remember(indexedRow, id) : findRecord(file, candidate);
    if (!record) continue;
    const { folder, anchors } = reading;
    const isInFolder = folder === '' || `/${nameKey(candidate.folder)}`.endsWith(`/${nameKey(folder)}`);
    const reached = { ...reading, anchors: anchors.slice(pinned ? 1 : 0), record, isInFolder };
    if (!record.deleted && isInFolder) return reached;
    if (!fallback || (fallback.record.deleted && !record.deleted)) fallback = reached;
  }
  return fallback;
}

export function resolveLink(file: CampaignFile, target: string): Findable | undefined {
  return reach(file, target)?.record;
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
