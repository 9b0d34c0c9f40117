import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { storePicture } from '#main/campaign/pictures/pictures.ts';

/** Stores noise as a picture, which is quicker than making a real one so large. Gives its hash. */
export function addBulk({ file }, size) {
  const full = { mime: 'image/png', width: 1, height: 1, bytes: randomBytes(size) };
  return file.writing(() => storePicture(file, { full })).value.hash;
}

export function bytesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}
