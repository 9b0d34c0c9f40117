import { isDeepStrictEqual } from 'node:util';
import { withEnding } from '#shared/fields.ts';
import { MOST_TAGS, type Note } from '#shared/notebook.ts';
import { createNote, notes, tidyNote } from '#main/campaign/notebook/notes.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Saved } from '../importer.ts';
import type { NoteFile } from './read-note.ts';
import { keptBack } from './reimport.ts';
import { tagsIn } from './tags.ts';
import { newsIn, rememberVersion, type Arrival, type Version } from './versions.ts';

type Fields = NoteFile['fields'];

function tagsOf(given: string[], body: string): string[] {
  return [...new Set([...given, ...tagsIn(body)])].slice(0, MOST_TAGS);
}

/** `fields` are the file's as they are to be stored. */
export function addNote(file: CampaignFile, arrival: Arrival, fields: Fields): Saved {
  const added = createNote(file, { kind: 'lore', ...fields, tags: tagsOf(fields.tags ?? [], fields.body) });
  rememberVersion(file, arrival, added);
  return { route: `/notebook/${added.id}`, outcome: 'added' };
}

/** Puts a note's text in a note of its own, for the GM alone, and says where. */
export function setTextAside(file: CampaignFile, { name, folder, body }: Note): string {
  const copy = createNote(file, { kind: 'lore', name: withEnding(name, ' (before import)'), folder, body });
  return `Its old text is kept in the note “${copy.name}”.`;
}

export function updateNote(
  file: CampaignFile,
  arrival: Arrival,
  fields: Fields,
  before: Note,
  last: Version | undefined,
): Saved {
  const news = newsIn(fields, last);
  // A file takes away only the tags that it gave, and an export gave them all.
  const isOwn = (tag: string): boolean =>
    !arrival.exported && !last?.given.tags?.includes(JSON.stringify(tag));
  const tags = tagsOf(news.tags ? [...news.tags, ...before.tags.filter(isOwn)] : before.tags, fields.body);
  const aliases = [...new Set([...before.aliases, ...(news.aliases ?? [])])];
  const { name, folder, kind, byline, stamp } = { ...before, ...news };
  const kept = keptBack(before, { ...fields, name, folder, kind, byline, stamp });
  const note = tidyNote(
    file,
    notes.update(file, before.id, { ...news, tags, aliases, ...kept.changes }),
    before,
  );
  if (last?.fingerprint !== fingerprint(arrival.fields) || last.left !== fingerprint(note.body))
    rememberVersion(file, arrival, note);
  return {
    route: `/notebook/${note.id}`,
    outcome: isDeepStrictEqual(note, before) ? 'unchanged' : 'updated',
    remarks: kept.remarks,
  };
}
