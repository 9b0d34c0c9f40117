import type { Id } from '#shared/fields.ts';
import { PASTED } from '#shared/import.ts';
import { foldName, sameName } from '#shared/names.ts';
import type { Note } from '#shared/notebook.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { namesakes, plainName, titleOf } from '../importer.ts';
import { isRevisedIn, rememberedVersions, type Arrival, type Version } from './versions.ts';

type Placed = Pick<Note, 'id' | 'kind' | 'folder' | 'name'>;

/** The note that a file may be a version of. */
export interface Counterpart {
  note: Note;
  versions: Version[];
}

function keyOf({ kind, folder, name }: Pick<Arrival['fields'], 'kind' | 'folder' | 'name'>): string {
  return `${kind === 'handout'}/${folder}/${name}`;
}

/** A file's name may lack the note's punctuation, and may end in a number that tells copies apart. */
function isNamedAfter(path: string, name: string): boolean {
  const stems = [titleOf(path), titleOf(path).replace(/ \(\d+\)$/, '')];
  return path === PASTED || stems.some((stem) => plainName(stem) === plainName(name));
}

export function wasImported({ fields }: Arrival, { versions }: Counterpart): boolean {
  const print = fingerprint(fields);
  return versions.some((version) => version.fingerprint === print);
}

/** How sure it is, by their texts, that a file is a version of a note: 0 for not at all. */
export function likeness(arrival: Arrival, counterpart: Counterpart): number {
  const { body } = counterpart.note;
  if (wasImported(arrival, counterpart) || arrival.exported === fingerprint(body)) return 3;
  if (!isRevisedIn(body, arrival.fields.body)) return 0;
  return counterpart.versions.at(-1)?.left === fingerprint(body) ? 2 : 1;
}

/**
 * Finds each file's note: one that such a file made, wherever it is today, or else one of the same name and folder,
 * from a file of the same name. Many files have a heading such as "Overview", and many pastes have none.
 */
export function* counterpartsOf(file: CampaignFile, arrivals: Arrival[]): Work<(Counterpart | undefined)[]> {
  const placed = file.all<Placed>('SELECT id, kind, folder, name FROM notes WHERE NOT deleted ORDER BY id');
  const remembered = rememberedVersions(file);
  const byPath = Map.groupBy(
    placed.flatMap(({ id }) => remembered.get(id) ?? []),
    ({ path }) => foldName(path),
  );
  const taken = new Set<Id>();
  const counterpart = (id: Id): Counterpart => ({
    note: notes.get(file, id),
    versions: remembered.get(id) ?? [],
  });

  const madeBy = (arrival: Arrival): Id | undefined => {
    const { path, fields } = arrival;
    const isHandout = ({ given }: Version): boolean => given.kind === JSON.stringify('handout');
    const isNamedAlike = ({ given }: Version): boolean =>
      sameName(given.name ?? '', JSON.stringify(fields.name));
    const ids = (byPath.get(foldName(path)) ?? [])
      .filter(
        (each) =>
          !taken.has(each.noteId) && isNamedAlike(each) && isHandout(each) === (fields.kind === 'handout'),
      )
      .map(({ noteId }) => noteId);
    const isNameless = path === PASTED && fields.name === titleOf(PASTED);
    return [...new Set(ids)]
      .map((id) => ({ id, sure: likeness(arrival, counterpart(id)) }))
      .filter(({ sure }) => !isNameless || sure === 3)
      .sort((a, b) => a.sure - b.sure)
      .at(-1)?.id;
  };

  const existing = namesakes(placed, keyOf);
  const exportedFrom = ({ fields, exported }: Arrival): Id | undefined =>
    exported === undefined
      ? undefined
      : existing(
          keyOf(fields),
          ({ id }) => !taken.has(id) && fingerprint(notes.get(file, id).body) === exported,
        )?.id;
  const namesake = ({ path, fields, exported }: Arrival): Id | undefined =>
    existing(keyOf(fields), ({ id, name }) => {
      if (taken.has(id)) return false;
      if (path === PASTED && name === titleOf(PASTED)) return notes.get(file, id).body === fields.body;
      const [first] = remembered.get(id) ?? [];
      if (exported || (isNamedAfter(path, name) && isNamedAfter(first?.path ?? path, name))) return true;
      const { aliases, body } = notes.get(file, id);
      return body === fields.body || aliases.some((alias) => sameName(alias, titleOf(path)));
    })?.id;

  const claim = (id: Id | undefined): Id | undefined => (id !== undefined && taken.add(id) ? id : undefined);
  const made = yield* eachOf('Finding the notes', arrivals, (arrival) =>
    claim(exportedFrom(arrival) ?? madeBy(arrival)),
  );
  return yield* eachOf('Finding the notes', arrivals, (arrival, at) => {
    const id = made[at] ?? claim(namesake(arrival));
    return id === undefined ? undefined : counterpart(id);
  });
}
