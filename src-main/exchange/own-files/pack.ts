import { isDeepStrictEqual } from 'node:util';
import type { ContentKind } from '#shared/content/index.ts';
import { name } from '#shared/fields.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { isSameEntry, newEntryId, saveEntry } from '#main/campaign/homebrew/homebrew.ts';
import { namerFor, remarksOnName } from '#main/campaign/homebrew/namesakes.ts';
import { defineGame, gameDataOf } from '#main/campaign/homebrew/own-game.ts';
import { shippedEntry } from '#main/campaign/homebrew/shipped.ts';
import { checkEntry } from '#main/campaign/homebrew/soundness.ts';
import { ownGameData, rulesOf } from '#main/campaign/ruleset.ts';
import { gameDataSchema, type GameData } from '#main/rules/d6/game-data.ts';
import { gameById } from '#main/rules/games/index.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Found, ImportJob, Saved } from '../importer.ts';
import { checkVersion, envelopeSchema, jsonFile, parsedAs, type Envelope } from './envelope.ts';
import {
  entriesSchema,
  listOf,
  ownEntries,
  withHomeIds,
  withNeeded,
  withTravelIds,
  type Kinded,
} from './travelling-entries.ts';

const VERSION = 1;

const packSchema = envelopeSchema.extend({
  name,
  ownGame: gameDataSchema.nullable().default(null),
  entries: entriesSchema,
});

const NOUNS: Partial<Record<ContentKind, [one: string, many: string]>> = {
  ratings: ['Attribute or skill', 'Attributes and skills'],
  features: ['Trait', 'Traits'],
  templates: ['Template', 'Templates'],
  people: ['Ready-made person', 'Ready-made people'],
  items: ['Item', 'Items'],
  vehicles: ['Vehicle design', 'Vehicle designs'],
  fittings: ['Vehicle weapon or system', 'Vehicle weapons and systems'],
  supports: ['Support', 'Supports'],
  tables: ['Table', 'Tables'],
};

/** The homebrew that a pack can hold. What the GM made and then withdrew goes only if something else needs it. */
function shareable(file: CampaignFile, all: Kinded[]): Kinded[] {
  return all.filter(({ kind, entry }) => !entry.withdrawn || shippedEntry(file, kind, entry.id));
}

export function packContents(file: CampaignFile): {
  ownGame: string | null;
  kinds: { kind: ContentKind; name: string; count: number }[];
} {
  const byKind = Map.groupBy(shareable(file, ownEntries(file)), ({ kind }) => kind);
  return {
    ownGame: ownGameData.get(file)?.name ?? null,
    kinds: [...byKind].map(([kind, { length }]) => ({ kind, name: NOUNS[kind]?.[1] ?? kind, count: length })),
  };
}

export function packFile(
  file: CampaignFile,
  chosen: { name: string; kinds: ContentKind[]; withGame: boolean },
): FileResult {
  const ownGame = chosen.withGame ? ownGameData.get(file) : null;
  const all = ownEntries(file);
  const wanted = shareable(file, all).filter(
    ({ kind }) => chosen.kinds.includes(kind) || (ownGame && kind === 'ratings'),
  );
  if (!ownGame && wanted.length === 0)
    throw new Refusal('There is no homebrew to put in a pack. Add or change something first.');
  const contents = withTravelIds(file, { ownGame, entries: withNeeded(all, wanted, ownGame) });
  return jsonFile(chosen.name, 'pack.json', {
    format: 'muster-pack',
    version: VERSION,
    game: rulesOf(file).game.id,
    name: chosen.name,
    ...contents,
  });
}

function foundGame(file: CampaignFile, path: string, data: GameData): Found {
  let outcome: Saved['outcome'];
  return {
    path,
    name: data.name,
    noun: 'Game',
    prepare() {
      outcome = isDeepStrictEqual(data, gameDataOf(file)) ? 'unchanged' : 'updated';
      if (outcome === 'updated') defineGame(file, data);
    },
    save: () => ({
      route: '/homebrew/game',
      outcome,
      remarks: outcome === 'updated' ? ['It replaces the rules that this campaign plays by.'] : [],
    }),
  };
}

/** Every entry is stored before any is tried, since they may name one another in any order. */
function foundEntry(
  { file, rules }: ImportJob,
  path: string,
  { kind, entry }: Kinded,
  nameOf: ReturnType<typeof namerFor>,
): Found {
  const existing = rules.content[kind].get(entry.id);
  let { id, name } = entry;
  let outcome: Saved['outcome'] = 'added';
  return {
    path,
    name: entry.name,
    noun: NOUNS[kind]?.[0] ?? 'Entry',
    prepare(update) {
      // One that is kept beside the newcomer keeps its name.
      if (existing && !update) nameOf(kind, existing);
      name = nameOf(kind, entry);
      if (existing && update) outcome = isSameEntry(existing, { ...entry, name }) ? 'unchanged' : 'updated';
      else if (existing) id = newEntryId(file);
      if (outcome !== 'unchanged') saveEntry(file, kind, { ...entry, id, name });
    },
    save() {
      checkEntry(file, kind, id);
      const remarks =
        entry.withdrawn && outcome !== 'unchanged'
          ? ['The pack withdraws it.']
          : remarksOnName(entry.name, name);
      return { route: '/homebrew', outcome, details: entry.summary ? [entry.summary] : [], remarks };
    },
  };
}

export function checkGame({ rules }: ImportJob, path: string, { game }: Envelope): void {
  if (game !== rules.game.id)
    throw new Refusal(`${path} is for ${gameById(game).name}, and this campaign plays ${rules.game.name}.`);
}

export function readPack(job: ImportJob, path: string, envelope: Envelope): Found[] {
  checkVersion(path, envelope, VERSION);
  const { ownGame, entries } = withHomeIds(job.file, parsedAs(packSchema, path, envelope));
  const listed = listOf(entries);
  // Random tables belong to no game.
  if (ownGame || listed.some(({ kind }) => kind !== 'tables')) checkGame(job, path, envelope);
  for (const [id, { length }] of Map.groupBy(
    listed,
    ({ kind, entry }) => `"${entry.id}" among its ${kind}`,
  )) {
    if (length > 1) throw new Refusal(`${path} has ${id} more than once.`);
  }
  const nameOf = namerFor(job.rules.content, listed);
  return [
    ...(ownGame ? [foundGame(job.file, path, ownGame)] : []),
    ...listed.map((each) => foundEntry(job, path, each, nameOf)),
  ];
}
