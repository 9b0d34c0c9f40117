import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { checkSize, isWanted } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { textOf, type SourceFile } from './importer.ts';
import { NOTE_FILE } from './notes/import-notes.ts';
import { picturesNamedIn } from './notes/picture-references.ts';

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

/** The files at some paths, which may be folders. */
export function filesAt(locations: string[]): SourceFile[] {
  return locations.flatMap((location) => {
    if (!existsSync(location)) throw new Refusal(`There is no file or folder at ${location}.`);
    if (!statSync(location).isDirectory()) return withPictures(location);
    const found = globSync('**/*', { cwd: location }).filter((path) => isWanted(path.replaceAll(sep, '/')));
    return found
      .sort()
      .map((path) => join(location, path))
      .filter(isFile)
      .map((path) => ({ ...read(path, location), inFolder: true }));
  });
}
