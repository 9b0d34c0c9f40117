import { PASTED } from '#shared/import.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { lastOldId } from '#main/campaign/check/doubts/doubt.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { counterpartsOf, likeness, wasImported, type Counterpart } from './find-note.ts';
import { isWithin, type Arrival } from './versions.ts';

/** What a file can do to its note. Only `replace` loses the note's text. */
export const COURSES = {
  leave: 'Leave the note as it is',
  add: 'Keep both',
  copy: 'Update, and keep the old text',
  replace: 'Replace the note’s text',
} as const;

export interface Plan extends Counterpart {
  course: keyof typeof COURSES;
  /** Why the file does not simply replace the note's text. */
  why?: string;
}

/** `isFamiliar`: it comes alone, or with files that the campaign knows, and so not with another vault. */
function courseFor(
  arrival: Arrival,
  counterpart: Counterpart,
  isFamiliar: boolean,
  isOld: boolean,
): Pick<Plan, 'course' | 'why'> {
  const { path, fields, exported } = arrival;
  const { note, versions } = counterpart;
  const print = fingerprint(note.body);
  // An export carries the GM's edits, so what it left says nothing to the vault that the note came from.
  const last = versions.findLast(({ wasExport }) => wasExport === (exported !== undefined));
  const isEdited = last?.left !== print && exported !== print;
  const isRepeated = wasImported(arrival, counterpart) || exported === fingerprint(fields.body);
  if (note.body === fields.body) return { course: 'replace' };
  if (isRepeated && (isEdited || (last && !exported && last.fingerprint !== fingerprint(fields))))
    return {
      course: 'leave',
      why: 'The note has changed since this file was made or imported, and stays as it is.',
    };
  if (isRepeated || isWithin(note.body, fields.body) || (exported && !isEdited)) return { course: 'replace' };
  if (isEdited && (last ?? exported))
    return { course: 'add', why: 'The note of this name has been changed in Muster, so both are kept.' };

  const isAlike = likeness(arrival, counterpart) > 0;
  if (last && isAlike)
    return isFamiliar
      ? { course: 'replace' }
      : { course: 'copy', why: 'This file may be from another vault.' };
  const mayBeItsOwn = last?.path === path && path !== PASTED && isFamiliar;
  if (mayBeItsOwn) return { course: 'copy', why: 'Little of the note’s text is in this file.' };
  // The first format remembers neither where a note came from nor whether it was edited.
  const isUntraced = isOld && !last;
  if (isUntraced && fields.body && isWithin(fields.body, note.body))
    return { course: 'leave', why: 'The note has all of this file’s text and more, and stays as it is.' };
  if (isUntraced && (isAlike || fields.body.length * 4 > note.body.length))
    return { course: 'copy', why: 'Muster cannot tell whether you have edited this note.' };
  return { course: 'add', why: 'A note of this name has other text, from elsewhere, so both are kept.' };
}

/** What each file does to its note unless the GM says otherwise. One that has no note is added. */
export function* plansFor(file: CampaignFile, arrivals: Arrival[]): Work<(Plan | undefined)[]> {
  const counterparts = yield* counterpartsOf(file, arrivals);
  const isKnown = (arrival: Arrival, at: number): boolean => {
    const counterpart = counterparts[at];
    return counterpart !== undefined && likeness(arrival, counterpart) > 0;
  };
  const verdicts = yield* eachOf('Comparing the notes', arrivals, isKnown);
  const known = new Set(arrivals.filter((_, at) => verdicts[at]));
  const oldest = lastOldId(file);
  return yield* eachOf('Comparing the notes', arrivals, (arrival, at) => {
    const counterpart = counterparts[at];
    const isFamiliar = arrivals.length === 1 || known.size > Number(known.has(arrival));
    return (
      counterpart && {
        ...counterpart,
        ...courseFor(arrival, counterpart, isFamiliar, counterpart.note.id <= oldest),
      }
    );
  });
}
