import type { Item } from '#shared/content/items.ts';
import { homebrew } from '#main/campaign/homebrew/homebrew.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { imports, importsWith } from '../memory.ts';

const IDENTITY = 'item:numbered';

/** What its list calls each item that was given a number because that name was taken, by `id/name`. */
export function listedNames(file: CampaignFile): Map<string, string> {
  return new Map(
    importsWith(file, 'identity', IDENTITY).map(({ stated }) => [
      `${stated.id}/${stated.name}`,
      String(stated.listed),
    ]),
  );
}

export function rememberListedName(file: CampaignFile, { id, name }: Item, listed: string): void {
  for (const row of homebrew.where(file, "kind = 'items' AND entryId = ?", id))
    imports.insert(file, {
      subjectId: row.id,
      identity: IDENTITY,
      fingerprint: '',
      stated: { id, name, listed },
    });
}
