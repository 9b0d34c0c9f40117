// The font packages hold every weight and come to some 200 MB, so the build takes only the faces that are printed.
import { cpSync } from 'node:fs';
import { packagePath } from '#main/files/resources.ts';
import { FONT_COPY, FONT_FILES, FONT_SOURCE } from '#main/print/fonts/files.ts';

const faces = Object.values(FONT_FILES);
const licences = new Set(faces.map((face) => face.replace(/\/.*/, '/LICENSE_FONT')));
for (const path of [...faces, ...licences]) {
  cpSync(packagePath(`${FONT_SOURCE}/${path}`), packagePath(`${FONT_COPY}/${path}`));
}
