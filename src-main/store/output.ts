// Whatever any host prints, exports or saves for the GM is written here.
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { sweepDrafts } from '#main/files/drafts.ts';
import { realPath } from '#main/files/real-path.ts';
import { writeWhole, writeWholeFolder, type Contents } from '#main/files/whole.ts';
import { checkOffShelves } from './backups/shelf.ts';
import { kindOfFile } from './connect.ts';

const SQLITE_COMPANION = /-(journal|wal|shm)$/i;

/** A damaged campaign is known only by its name, and a renamed one only by its contents. */
function isCampaign(path: string): boolean {
  return /\.muster$/i.test(path) || kindOfFile(path) !== null;
}

/** Refuses a place where Muster or SQLite may delete a file: among the backups, or as a campaign's journal. */
export function checkUnreserved(path: string): void {
  checkOffShelves(path);
  const isJournal = (name: string) =>
    SQLITE_COMPANION.test(name) && isCampaign(name.replace(SQLITE_COMPANION, ''));
  if ([path, realPath(path)].some(isJournal))
    throw new Refusal(
      `${path} is the name of a campaign’s journal, so nothing was written. Choose another name.`,
    );
}

/** Where an output really goes, or a refusal if that is a campaign's or a backup's place. */
export function targetOf(path: string): string {
  checkUnreserved(path);
  const target = realPath(path);
  if ([path, target].some(isCampaign))
    throw new Refusal(
      `${path} is a campaign, or is named as one, so nothing was written. Choose another name.`,
    );
  return target;
}

/** Whether a path leads to what has no file's name to replace, as a pipe or a printer does. */
export function isStream(path: string): boolean {
  const there = statSync(path, { throwIfNoEntry: false });
  return there !== undefined && (!there.isFile() || there.nlink === 0);
}

/** Writes a file whole or not at all, over anything but a campaign or a backup. */
export function writeOutput(path: string, contents: Contents): void {
  if (isStream(path)) return writeFileSync(path, contents);
  const target = targetOf(path);
  // A rename would ignore that the file is read-only.
  if (existsSync(target)) closeSync(openSync(target, 'r+'));
  writeWhole(target, (draft) => writeFileSync(draft, contents), { replace: true });
}

/** The same as `targetOf`, for an export, which never replaces or mixes with what is there. */
export function freeTargetOf(path: string, wanted: 'file' | 'folder'): string {
  const target = targetOf(path);
  const there = statSync(path, { throwIfNoEntry: false }) ?? statSync(target, { throwIfNoEntry: false });
  if (!there) return target;
  if (wanted === 'folder' && there.isDirectory()) {
    sweepDrafts(target);
    if (readdirSync(target).length === 0) return target;
  }
  throw new Refusal(`${path} is already there, and an export never replaces anything. Name a new ${wanted}.`);
}

/** Writes an export's one file, or its folder of them. The folders above it are made if need be. */
export function writeExport(path: string, contents: Contents | Map<string, Contents>): void {
  if (contents instanceof Map) return writeWholeFolder(freeTargetOf(path, 'folder'), contents);
  const target = freeTargetOf(path, 'file');
  mkdirSync(dirname(target), { recursive: true });
  writeWhole(target, (draft) => writeFileSync(draft, contents));
}
