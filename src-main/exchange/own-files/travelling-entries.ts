import { z } from 'zod';
import { contentKinds, contentSchemas, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import { homebrewEntries } from '#main/campaign/homebrew/homebrew.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { campaignIdentity } from '#main/print/returned/stamp.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** Homebrew by kind, as packs and character files hold it. */
export type Entries = { [Kind in ContentKind]?: EntryOf<Kind>[] };

export const entriesSchema = z.strictObject(
  Object.fromEntries(
    contentKinds.map((kind) => [kind, z.array(contentSchemas[kind]).max(10_000).optional()]),
  ),
) as z.ZodType<Entries>;

export interface Kinded {
  kind: ContentKind;
  entry: EntryOf<ContentKind>;
}

export function listOf(entries: Entries): Kinded[] {
  return contentKinds.flatMap((kind) => (entries[kind] ?? []).map((entry) => ({ kind, entry })));
}

export function ownEntries(file: CampaignFile): Kinded[] {
  return contentKinds.flatMap((kind) => homebrewEntries(file, kind).map((entry) => ({ kind, entry })));
}

function idsIn(value: unknown): string[] {
  return JSON.stringify(value).match(/(?<=")[a-z0-9][\w-]*(?=")/g) ?? [];
}

/** The chosen entries, with every one of `all` that they or `user` name, at any remove. */
export function withNeeded(all: Kinded[], chosen: Kinded[], user: unknown): Entries {
  const byId = Map.groupBy(all, ({ entry }) => entry.id);
  const named = (value: unknown): Kinded[] => idsIn(value).flatMap((id) => byId.get(id) ?? []);
  const needed = new Set([...chosen, ...named(user)]);
  for (const { entry } of needed) for (const more of named(entry)) needed.add(more);
  const byKind = Map.groupBy(
    all.filter((each) => needed.has(each)),
    ({ kind }) => kind,
  );
  return Object.fromEntries([...byKind].map(([kind, list]) => [kind, list.map(({ entry }) => entry)]));
}

function prefixOf(file: CampaignFile): string {
  return `own-${campaignIdentity(file).slice(0, 12)}-`;
}

/** Every campaign numbers its own entries from the same start, so one that leaves is marked with its home. */
export function withTravelIds<Value>(file: CampaignFile, value: Value): Value {
  return JSON.parse(JSON.stringify(value).replace(/(?<!\\)"own-(\d+)"/g, `"${prefixOf(file)}$1"`)) as Value;
}

/** What comes home takes its old id again, unless a copy of this campaign gave that id to something else. */
export function withHomeIds<Value extends { entries: Entries }>(file: CampaignFile, value: Value): Value {
  const prefix = prefixOf(file);
  const { content } = rulesOf(file);
  const homeId = (id: string): string => id.replace(prefix, 'own-');
  const strangers = listOf(value.entries).filter(
    ({ kind, entry }) => content[kind].get(homeId(entry.id))?.name !== entry.name,
  );
  const marked = new Set(strangers.map(({ entry }) => entry.id));
  const ids = new RegExp(String.raw`(?<=(?<!\\)")${prefix}\d+(?=")`, 'g');
  return JSON.parse(JSON.stringify(value).replace(ids, (id) => (marked.has(id) ? id : homeId(id)))) as Value;
}
