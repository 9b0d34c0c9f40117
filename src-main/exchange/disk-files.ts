import { closeSync, existsSync, globSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { checkSize, isOverLimit, isWanted } from '#shared/import.ts';
import { comparePaths } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { textOf, type SourceFile } from './importer.ts';
import { NOTE_FILE } from './notes/import-notes.ts';
import { picturesNamedIn } from './notes/picture-references.ts';
import { isOwnFile, MOST_OWN_BYTES } from './own-files/envelope.ts';

function read(location: string, root: string): SourceFile {
  checkSize(location, statSync(location).size);
  return { path: relative(root, location).replaceAll(sep, '/'), bytes: readFileSync(location) };
}

function isFile(location: string): boolean {
  return statSync(location, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** A note brings the pictures that it shows, if they are in its folder or below it. */
function withPictures(location: string): SourceFile[] {
  const root = dirname(location);
  const file = read(location, root);
  const named = NOTE_FILE.test(basename(location)) ? picturesNamedIn(textOf(file)) : [];
  const pictures = named
    .map((name) => join(root, name))
    .filter((path) => !relative(root, path).startsWith('..'));
  return [file, ...pictures.filter(isFile).map((path) => read(path, root))];
}

export function isLargeFile(location: string): boolean {
  return isFile(location) && isOverLimit(statSync(location).size);
}

/** One of Muster's own exports, which may be over the limit for other files. How it opens says whether it is one. */
export function exportAt(location: string): SourceFile {
  if (!existsSync(location) || !isFile(location)) throw new Refusal(`There is no file at ${location}.`);
  const [path, { size }] = [basename(location), statSync(location)];
  const opening = Buffer.alloc(200);
  const descriptor = openSync(location, 'r');
  readSync(descriptor, opening);
  closeSync(descriptor);
  if (!isOwnFile({ path, bytes: opening })) {
    checkSize(location, size);
    throw new Refusal(`${location} is not a file that Muster exported.`);
  }
  if (size > MOST_OWN_BYTES) throw new Refusal(`${location} is larger than the limit of 500 MB.`);
  return { path, bytes: readFileSync(location) };
}

/** The files at some paths, which may be folders. */
export function filesAt(locations: string[]): SourceFile[] {
  return locations.flatMap((location) => {
    if (!existsSync(location)) throw new Refusal(`There is no file or folder at ${location}.`);
    if (!statSync(location).isDirectory()) return withPictures(location);
    const found = globSync('**/*', { cwd: location }).filter((path) => isWanted(path.replaceAll(sep, '/')));
    return found
      .sort(comparePaths)
      .map((path) => join(location, path))
      .filter(isFile)
      .map((path) => ({ ...read(path, location), inFolder: true }));
  });
}
