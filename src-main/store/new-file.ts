import { lstatSync, rmSync, writeFileSync } from 'node:fs';
import { Refusal } from '#shared/refusal.ts';
import { writeWhole, writeWholeMeanwhile } from '#main/files/whole.ts';
import type { CampaignFile } from './campaign-file.ts';
import { emptyFile, FORMAT } from './format.ts';
import { openFile } from './open.ts';
import { checkUnreserved } from './output.ts';

function clearWay(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new Refusal(`${path} already exists. Choose another name.`);
  checkUnreserved(path);
  // SQLite would replay a journal left by an earlier file of this name into the new one.
  rmSync(`${path}-journal`, { force: true });
}

/** Makes a campaign file where there was none. It appears only once `fill` has finished with it. */
export async function createFile(path: string, fill: (file: CampaignFile) => Promise<void>): Promise<void> {
  clearWay(path);
  await writeWholeMeanwhile(path, async (draft) => {
    const empty = emptyFile(FORMAT);
    writeFileSync(draft, empty.serialize());
    empty.close();
    const file = openFile(draft);
    try {
      // The draft is flushed once at the end, so a demo's hundreds of commands need not each wait for the disk.
      file.db.pragma('synchronous = OFF');
      await fill(file);
    } finally {
      file.close();
    }
  });
}

/** Writes an open campaign to a new file, even if its own file has been deleted or cannot be written. */
export function copyFile({ db }: CampaignFile, path: string): void {
  clearWay(path);
  writeWhole(path, (draft) => db.prepare('VACUUM INTO ?').run(draft));
}
