import { linkName } from '#shared/markdown/wiki-links.ts';
import type { Work } from '#shared/work.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import { homebrew } from '../homebrew/homebrew.ts';
import { changedRecords, indexedAs, indexNames, isIndexedAs } from './indexing.ts';
import type { Findable } from './kind.ts';
import { keepCapture, takeCaptures } from './passing-names.ts';
import { repoint, type Turn } from './repoint.ts';
import {
  entriesByName,
  findRecord,
  isSame,
  nameKey,
  reach,
  targetOf,
  type Entries,
  type Reached,
} from './resolve.ts';
import { linksNaming } from './table-links.ts';

/** A record whose names or folder a step changed. */
interface Renamed {
  record: Findable;
  before: string[];
}

function renamedRows(file: CampaignFile, changed: ChangedRows): Renamed[] {
  return changedRecords(changed).flatMap(({ kind, id }) => {
    const before = indexedAs(file, id);
    const record = before && kind.find(file, id);
    return record && !isIndexedAs(before, record) ? [{ record, before: before.names }] : [];
  });
}

function renamedEntries(file: CampaignFile, before: Entries): Renamed[] {
  if (before === file.remember(entriesByName)) return [];
  return [...before.values()].flat().flatMap(({ ref }) => {
    const record = findRecord(file, ref);
    return record && record.ref.name !== ref.name ? [{ record, before: [ref.name] }] : [];
  });
}

/** The name that takes the place of the one that a link gave. */
function successor({ name, record }: Reached, before: string[]): { to: string; keepsWording: boolean } {
  const isGiven = (each: string): boolean => nameKey(each) === nameKey(name);
  const ownNames = record.names.slice(0, record.names.length - record.aliases.length);
  const kept = record.names.find(isGiven);
  // "Session 3" becomes "Session 4", rather than the session's title.
  const to = kept ?? ownNames[before.findIndex(isGiven)];
  return { to: to ?? ownNames[0] ?? '', keepsWording: to === undefined };
}

/** With a folder if it had one, and with the record's id if that is needed to tell it from another link. */
function turnFor(file: CampaignFile, reached: Reached, before: string[], captured: Set<string>): Turn {
  const { record, folder, name, anchors } = reached;
  const { to, keepsWording } = successor(reached, before);
  const filed = folder && record.folder && `${linkName(record.folder)}/${linkName(to)}`;
  let bare = filed && isSame(reach(file, filed)?.record.ref, record.ref) ? filed : targetOf(file, record, to);
  if (captured.has(bare)) bare += `#${record.ref.id}`;
  const target = [bare, ...anchors].join('#');
  return { meant: record, target, from: name, to, was: before, keepsWording };
}

/** A link that still holds may have been a bar only for the sake of a name that has gone. */
function turnInPlace(target: string, { record, name }: Reached, before: string[]): Turn | undefined {
  if (record.isKnownTo('party') || before.every((each) => record.names.includes(each))) return undefined;
  return { meant: record, target, from: name, to: name, was: before, keepsWording: false };
}

/** Runs a step, then rewrites each link that a renaming or a move would have broken or turned, as part of that step. */
export function* keepingLinks<Result>(
  file: CampaignFile,
  changed: ChangedRows,
  work: Work<Result>,
): Work<Result> {
  const anyLink = `SELECT 1 FROM _links UNION ALL SELECT 1 FROM ${homebrew.name} WHERE kind = 'tables' LIMIT 1`;
  if (!file.get(anyLink)) return yield* work;
  const entries = file.remember(entriesByName);
  const wasCaptured = takeCaptures(file);
  const result = yield* work;

  const renamed = [...renamedRows(file, changed), ...renamedEntries(file, entries)];
  const names = renamed.flatMap(({ before, record }) => [...before, ...record.names]);
  // The index still has the old names, so this is what each link meant.
  const meanings = linksNaming(file, names).map((target) => {
    const reached = reach(file, target, entries);
    return {
      target,
      meant: reached && !wasCaptured({ target, by: reached.record.ref }) ? reached : undefined,
    };
  });
  for (const { record } of renamed)
    if (typeof record.ref.id === 'number') indexNames(file, record.ref.id, record);

  const captured = new Set<string>();
  const meaningful = meanings.flatMap(({ target, meant }) => {
    const now = reach(file, target);
    if (meant) {
      const holds = isSame(now?.record.ref, meant.record.ref) && (now?.isInFolder || !meant.isInFolder);
      return [{ target, meant, holds }];
    }
    if (now) {
      keepCapture(file, { target, by: now.record.ref });
      captured.add(target.split('#')[0] ?? '');
    }
    return [];
  });
  const namesBefore = new Map(
    renamed.map(({ record: { ref }, before }) => [`${ref.kind} ${ref.id}`, before]),
  );
  const turns = meaningful.flatMap(({ target, meant, holds }) => {
    const { ref, names } = meant.record;
    const before = namesBefore.get(`${ref.kind} ${ref.id}`) ?? names;
    const turn = holds ? turnInPlace(target, meant, before) : turnFor(file, meant, before, captured);
    return turn ? [[target, turn] as const] : [];
  });
  if (turns.length > 0) repoint(file, new Map(turns));
  return result;
}
