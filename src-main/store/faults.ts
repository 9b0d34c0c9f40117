const ELSEWHERE = 'use "Save as" on the Backups screen to carry on somewhere else';

export function displacedFault(file: string): string {
  return `${file} was moved, deleted or replaced while it was open, so that was not saved. Open it again, or ${ELSEWHERE}.`;
}

export const READ_ONLY = /^SQLITE_(READONLY|CANTOPEN|PERM)/;

/** By SQLite's or the system's error code. The first that matches is used. */
const FAULTS: [RegExp, (file: string) => string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    () => `The disk is full, so that was not saved. Free some space and try again, or ${ELSEWHERE}.`,
  ],
  [/^SQLITE_READONLY_DBMOVED/, displacedFault],
  [
    READ_ONLY,
    (file) =>
      `${file} or its folder is read-only, so that was not saved. Allow writing and open it again, or ${ELSEWHERE}.`,
  ],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    (file) =>
      `${file} is damaged or incomplete. If it is still being copied, wait; otherwise restore a backup of it.`,
  ],
  [
    /^(SQLITE_BUSY|EBUSY)/,
    (file) => `${file} is busy in another program, so nothing was changed. Try again in a moment.`,
  ],
  [
    /^(SQLITE_IOERR|EIO)/,
    (file) =>
      `${file} could not be read or written. Check that its disk is connected and has room, or ${ELSEWHERE}.`,
  ],
  [
    /^(EACCES|EPERM|EROFS)/,
    (file) => `Muster is not allowed to use ${file}. Check its permissions, or choose another place.`,
  ],
  [/^(ENOENT|ENOTDIR)/, (file) => `There is no such file or folder as ${file}.`],
  [/^EFBIG/, () => 'That file is larger than this disk allows, so it was not written. Choose another place.'],
  [/^ELOOP/, (file) => `${file} is a link that leads back to itself. Choose another name.`],
  [/^EEXIST/, (file) => `${file} already exists. Choose another name.`],
  [/^EISDIR/, (file) => `${file} is a folder. Give the name of a file.`],
  [/^ENAMETOOLONG/, () => 'That name is too long for a file. Choose a shorter one.'],
];

/** Says what a fault of the disk or the file means, and the way forward. Undefined for any other error. */
export function explainFault(error: unknown, file = 'The campaign file'): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = '', path = file } = error as NodeJS.ErrnoException;
  return FAULTS.find(([codes]) => codes.test(code))?.[1](path);
}
