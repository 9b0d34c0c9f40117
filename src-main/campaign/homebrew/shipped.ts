import type { Entry } from '#shared/content/entry.ts';
import type { ContentKind } from '#shared/content/index.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { builtInEntries } from './built-in.ts';

/** As the game ships it, changed by the GM, or wholly the GM's. */
export type EntryOrigin = 'game' | 'changed' | 'own';

export function shippedEntry(file: CampaignFile, kind: ContentKind, id: string): Entry | undefined {
  return builtInEntries(rulesOf(file).game.id, kind).find((entry) => entry.id === id);
}

export function originOf(file: CampaignFile, kind: ContentKind, { id, homebrew }: Entry): EntryOrigin {
  return !homebrew ? 'game' : shippedEntry(file, kind, id) ? 'changed' : 'own';
}
