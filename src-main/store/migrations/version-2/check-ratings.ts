import type Database from 'better-sqlite3';

function letters(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').toLowerCase();
}

/** Ties each check to the GM's own and renamed ratings that it names. Any other name is the one that the game ships. */
export function tieChecksToRatings(db: Database.Database): void {
  db.exec(`ALTER TABLE scene_checks ADD COLUMN ratings TEXT NOT NULL DEFAULT '[]'`);
  const ratings = db
    .prepare<[], { id: string; name: string }>(
      `SELECT entryId AS id, entry ->> 'name' AS name FROM homebrew WHERE kind = 'ratings'
       ORDER BY coalesce(entry ->> 'withdrawn', 0), homebrew.id`,
    )
    .all();
  const tie = db.prepare('UPDATE scene_checks SET ratings = ? WHERE id = ?');
  const checks = db.prepare<[], { id: number; text: string }>('SELECT id, text FROM scene_checks').all();
  for (const { id, text } of checks)
    tie.run(JSON.stringify(ratings.filter(({ name }) => letters(text).includes(letters(name)))), id);
}
