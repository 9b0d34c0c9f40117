import { concealed, cutBeforeSecrets } from '#shared/markdown/marking.ts';
import { linkName } from '#shared/markdown/wiki-links.ts';
import { sameName } from '#shared/names.ts';
import { createNote, notes } from '#main/campaign/notebook/notes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Found, ImportJob, Saved } from './importer.ts';

const FOLDER = 'Imported';
const SUMMARY_LIMIT = 2000;

function keepInNote(file: CampaignFile, name: string, body: string): Saved {
  const before = notes.where(file, 'folder = ?', FOLDER).find((note) => sameName(note.name, name));
  const { id } = before ?? createNote(file, { kind: 'lore', folder: FOLDER, name, body });
  const outcome = !before ? 'added' : before.body.includes(body) ? 'unchanged' : 'updated';
  if (before && outcome === 'updated') notes.update(file, id, { body: `${before.body}\n\n${body}` });
  return { route: `/notebook/${id}`, outcome };
}

/** An entry's summary is short, so a longer text is kept whole in the notebook. What is `unknown` is GM-only. */
export function summaryOf(
  { file, hiding }: ImportJob,
  name: string,
  parts: string[],
  unknown: string[] = [],
): string {
  const text = hiding.screenWith(parts.filter(Boolean).join('\n'), unknown);
  if (text.length <= SUMMARY_LIMIT) return text;
  const title = linkName(`About ${name.slice(0, 200)}`);
  keepInNote(file, title, text);
  const start = cutBeforeSecrets(text, SUMMARY_LIMIT - 300);
  return `${start}${concealed(`… The whole text is in the note “${title}”.`, start)}`;
}

/** A note for the lines of a file that belong to none of its records. */
export function leftOver({ file }: ImportJob, path: string, lines: string[]): Found[] {
  if (lines.length === 0) return [];
  const name = linkName(`Left over from ${path.slice(-200)}`);
  return [
    {
      path,
      name,
      noun: 'Note',
      save: () => ({ ...keepInNote(file, name, lines.join('\n\n')), kept: lines }),
    },
  ];
}
