import type { Id } from '#shared/fields.ts';
import type { Audience, RecordRef } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Changes, Table } from '#main/store/table.ts';

/** A row or a content entry, as links, search and previews see it. */
export interface Findable {
  ref: RecordRef;
  /** What links may call it, its own name first. None if it can only be searched. */
  names: string[];
  /** Those of its names that players are never told belong to it. */
  aliases: string[];
  folder: string;
  /** Its Markdown, by field. A preview shows the first that is not empty. */
  prose: Record<string, string>;
  /** Other text that a search should find. */
  words: string[];
  picture: string | null;
  deleted: boolean;
  /** It counts as deleted only because what it belongs to is. */
  orphaned?: boolean;
  /** Its text is written for some player to read or hear, even if the party does not know of it. */
  isHandedOver: boolean;
  isKnownTo(audience: Audience): boolean;
}

/** A kind whose records are rows of the campaign. They are indexed as they change. */
export interface RowKind {
  kind: string;
  table: string;
  find(file: CampaignFile, id: Id): Findable | undefined;
  rewrite(file: CampaignFile, id: Id, prose: Record<string, string>): void;
}

/** A kind whose records come with the game, or from homebrew. They are few, and are searched in memory. */
export interface EntryKind {
  kind: string;
  all(file: CampaignFile): Findable[];
}

type TextField<Row> = { [Field in keyof Row]: Row[Field] extends string ? Field : never }[keyof Row] & string;

interface Description extends Pick<RecordRef, 'name' | 'noun' | 'route'> {
  /** Defaults to the name alone. */
  names?: string[];
  aliases?: string[];
  isHandedOver?: boolean;
  folder?: string;
  words?: string[];
  picture?: string | null;
  /** True when what it belongs to is deleted. */
  orphaned?: boolean;
}

export function rowKind<Row extends { id: Id; deleted?: boolean }>(definition: {
  kind: string;
  rows: Table<Row>;
  /** The fields that hold Markdown. Links in them give backlinks and follow renames. */
  prose: TextField<Row>[];
  /** Left out when players never know of one. */
  isKnown?: NoInfer<(row: Row, audience: Audience, file: CampaignFile) => boolean>;
  describe(row: Row, file: CampaignFile): Description;
}): RowKind {
  const { kind, rows, prose, isKnown, describe } = definition;
  return {
    kind,
    table: rows.name,
    rewrite: (file, id, changes) => void rows.update(file, id, changes as Changes<Row>),
    find(file, id) {
      const row = rows.find(file, id);
      if (!row) return undefined;
      const { name, noun, route, names = [name], aliases = [], ...rest } = describe(row, file);
      const { folder, words, picture, orphaned, isHandedOver = false } = rest;
      return {
        ref: { kind, id, name, noun, route },
        names: [...names, ...aliases],
        aliases,
        isHandedOver,
        folder: folder ?? '',
        prose: Object.fromEntries(prose.map((field) => [field, row[field] as string])),
        words: words ?? [],
        picture: picture ?? null,
        deleted: Boolean(row.deleted || orphaned),
        orphaned: Boolean(orphaned && !row.deleted),
        isKnownTo: (audience) => !row.deleted && !orphaned && Boolean(isKnown?.(row, audience, file)),
      };
    },
  };
}

export function entryKind<
  Entry extends { id: string; name: string; summary: string; withdrawn: boolean },
>(definition: {
  kind: string;
  noun: string;
  entries(file: CampaignFile): Iterable<Entry>;
  route(entry: Entry): string;
  /** Text besides its name and summary that a search should find. */
  words?(entry: Entry): string[];
  /** Whether players may know of these, as they do of the equipment catalog. */
  isPublic: boolean;
}): EntryKind {
  const { kind, noun, entries, route, words, isPublic } = definition;
  return {
    kind,
    all: (file) =>
      [...entries(file)].map((entry) => ({
        ref: { kind, id: entry.id, name: entry.name, noun, route: route(entry) },
        names: [entry.name],
        aliases: [],
        isHandedOver: false,
        folder: '',
        prose: { summary: entry.summary },
        words: words?.(entry) ?? [],
        picture: null,
        deleted: entry.withdrawn,
        isKnownTo: () => isPublic,
      })),
  };
}
