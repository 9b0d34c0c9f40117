import { contentSchemas } from '#shared/content/index.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { capitalised } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Table } from '#main/store/table.ts';
import { homebrew } from '../../homebrew/homebrew.ts';
import { entryKinds } from '../../search/entry-kinds.ts';
import { rowKinds } from '../../search/kinds.ts';
import { unusableSettings } from '../../settings/setting.ts';

export type Rows = Table<{ id: Id }>;

/** Every text in a record, however deep, with the names that lead to it. */
export function* textsIn(value: unknown, path: string[] = []): Generator<{ path: string[]; text: string }> {
  if (typeof value === 'string') yield { path, text: value };
  else if (typeof value === 'object' && value !== null)
    for (const [name, part] of Object.entries(value)) yield* textsIn(part, [...path, name]);
}

function withText(value: unknown, [name, ...rest]: string[], text: string): unknown {
  if (name === undefined) return text;
  const part = withText((value as Record<string, unknown>)[name], rest, text);
  return Array.isArray(value) ? value.with(Number(name), part) : { ...(value as object), [name]: part };
}

/** The tables of entries and of settings take any value, so those are checked here. */
export function putText(file: CampaignFile, rows: Rows, id: Id, path: string[], text: string): void {
  const unusable = unusableSettings(file).length;
  rows.update(file, id, withText(rows.get(file, id), path, text) as object);
  const own = rows === homebrew ? homebrew.get(file, id) : undefined;
  if (
    (own && !contentSchemas[own.kind].safeParse(own.entry).success) ||
    unusableSettings(file).length > unusable
  )
    throw new Refusal('That text has no room for the change. Edit it where it is.');
}

/** What to call a record, and its screen if it has one. */
export function placeOf(file: CampaignFile, rows: Rows, id: Id): { place: string; route: string | null } {
  if (rows === homebrew) {
    const { kind, entryId, entry } = homebrew.get(file, id);
    const linked = entryKinds
      .find((each) => `${each.kind}s` === kind)
      ?.all(file)
      .find(({ ref }) => ref.id === entryId);
    return {
      place: `${linked?.ref.noun ?? 'Homebrew'}: ${String(entry.name)}`,
      route: linked?.ref.route ?? '/homebrew',
    };
  }
  const ref = rowKinds.find(({ table }) => table === rows.name)?.find(file, id)?.ref;
  return ref
    ? { place: `${ref.noun}: ${ref.name}`, route: ref.route }
    : { place: capitalised(rows.noun), route: null };
}
