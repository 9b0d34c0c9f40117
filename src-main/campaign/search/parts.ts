import type { Id } from '#shared/fields.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';

/** Rows whose text is searched as part of the record that they belong to, by table. */
export const PARTS: Record<string, string> = {
  scene_checks: 'SELECT sceneId AS ownerId, text FROM scene_checks WHERE id = ? AND NOT deleted',
  possessions: 'SELECT holderId AS ownerId, note AS text FROM possessions WHERE id = ? AND NOT deleted',
  condition_changes:
    'SELECT characterId AS ownerId, reason AS text FROM condition_changes WHERE id = ? AND NOT deleted',
  loadouts: 'SELECT vehicleId AS ownerId, name AS text FROM loadouts WHERE id = ? AND NOT deleted',
  awards: 'SELECT sessionId AS ownerId, reason AS text FROM awards WHERE id = ?',
  retcons: 'SELECT sessionId AS ownerId, reason AS text FROM retcons WHERE id = ?',
};

interface Part {
  ownerId: Id;
  text: string;
}

/** Copies the text of the parts that changed, and gives their owners. The copy says whose a vanished row was. */
export function indexParts(file: CampaignFile, changed: ChangedRows): Set<Id> {
  const owners = new Set<Id>();
  for (const [table, sql] of Object.entries(PARTS)) {
    for (const id of changed.get(table) ?? []) {
      const before = file.get<Part>('DELETE FROM _parts WHERE id = ? RETURNING ownerId', id);
      if (before) owners.add(before.ownerId);
      const part = file.get<Part>(sql, id);
      if (!part?.text) continue;
      file.run('INSERT INTO _parts VALUES (?, ?, ?)', id, part.ownerId, part.text);
      owners.add(part.ownerId);
    }
  }
  return owners;
}

export function partsOf(file: CampaignFile, ownerId: Id): string[] {
  return file.all<Part>('SELECT text FROM _parts WHERE ownerId = ?', ownerId).map(({ text }) => text);
}
