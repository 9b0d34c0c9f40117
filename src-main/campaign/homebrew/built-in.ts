import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { contentSchemas, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import { packagePath } from '#main/files/resources.ts';

const loaded = new Map<string, unknown[]>();

/** The content that a game ships with. A game has no file for a kind that it does not use. */
export function builtInEntries<Kind extends ContentKind>(gameId: string, kind: Kind): EntryOf<Kind>[] {
  const path = packagePath(`resources/games/${gameId}/${kind}.json`);
  if (!loaded.has(path)) {
    const entries: unknown = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
    const { data, error } = contentSchemas[kind].array().safeParse(entries);
    if (error) throw new Error(`${path} has a mistake.\n${z.prettifyError(error)}`);
    loaded.set(path, data);
  }
  return loaded.get(path) as EntryOf<Kind>[];
}
