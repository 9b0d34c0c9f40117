import Database from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './campaign.ts';
import { frozenBytes } from './released.ts';

export const MARKED_BODY =
  'Open. %%Always hidden.%%\n\n> [!dm]\n> The bridge is mined.\n\n## GM notes\n\nThe miller did it.\n\n<span hidden>With a spade.</span>';

/** The path of a campaign of the first release, with other programs' marks in a note, a biography and a homebrew item. */
export function markedRelease() {
  const path = join(scratchFolder(), 'marked.muster');
  writeFileSync(path, frozenBytes('format-1/open-d6/campaign.muster'));
  const db = new Database(path);
  const first = (table) => `id = (SELECT min(id) FROM ${table} WHERE NOT deleted)`;
  db.prepare(`UPDATE notes SET name = 'The mill', body = ?, shared = 1 WHERE ${first('notes')}`).run(
    MARKED_BODY,
  );
  db.exec(
    `UPDATE characters SET bio = json_set(bio, '$.age', '30 (GM: really 300)') WHERE ${first('characters')}`,
  );
  const lamp = {
    id: 'own-lamp',
    name: 'Lamp',
    category: 'Gear',
    homebrew: true,
    summary: 'Bright.\nGM Notes: it is cursed',
  };
  db.prepare(`INSERT INTO homebrew SELECT last + 1, 'items', 'own-lamp', ? FROM _sequence`).run(
    JSON.stringify(lamp),
  );
  db.exec('UPDATE _sequence SET last = last + 1');
  db.close();
  return path;
}
