import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { withConnection } from '../connect.ts';
import { checkFormat, FORMAT } from '../format.ts';
import { sharingOf } from './shared-pictures.ts';

export interface Contents {
  bytes: number;
  characters: number;
  sessions: number;
  notes: number;
  ledgerRows: number;
  /** The label of the last thing that was done in it. */
  lastStep: string | null;
  /** Set if its pictures are kept beside it, for several backups to share. */
  sharing: { lostPictures: number } | null;
}

/** What a backup holds, or null if it cannot be read. */
export function contentsOfBackup(backup: string): Contents | null {
  try {
    return withConnection(backup, (db) => {
      checkFormat(db, 'That backup', FORMAT);
      const counts = db
        .prepare(
          `SELECT (SELECT count(*) FROM characters WHERE NOT deleted) AS characters,
             (SELECT count(*) FROM sessions WHERE NOT deleted) AS sessions,
             (SELECT count(*) FROM notes WHERE NOT deleted) AS notes,
             (SELECT count(*) FROM ledger) AS ledgerRows,
             (SELECT label FROM _steps WHERE NOT undone ORDER BY id DESC LIMIT 1) AS lastStep`,
        )
        .get() as Omit<Contents, 'bytes' | 'sharing'>;
      return { ...counts, bytes: statSync(backup).size, sharing: sharingOf(db, dirname(backup)) };
    });
  } catch {
    return null;
  }
}
