import { z } from 'zod';
import { advanceTargetSchema } from '#shared/build.ts';
import { id, key } from '#shared/fields.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { localeSchema } from '../locale.ts';
import { fingerprint } from '../printed.ts';
import type { CharacterSheet } from '../sheets/character-sheet.ts';

/** Hidden in a fillable sheet: whose it is, and what its fields said before the player had it. */
export const stampSchema = z.object({
  campaign: z.string(),
  characterId: id,
  name: z.string(),
  printedAt: z.iso.datetime(),
  locale: localeSchema,
  /** A fingerprint of each part of the character. */
  state: z.record(z.string(), z.string()),
  conditions: z.record(key, key),
  gear: z.array(z.object({ id, name: z.string(), rounds: z.int().nullable() })),
  advances: z.array(z.object({ target: advanceTargetSchema, label: z.string() })),
});
export type Stamp = z.infer<typeof stampSchema>;

export const STAMP_FIELD = 'muster';
/** Rows for purchases on a sheet. */
export const SHOPPING_ROWS = [0, 1, 2];

/** One file may hold several sheets, so each field's name starts with its character. */
export function fieldName(characterId: number, ...parts: (string | number)[]): string {
  return [characterId, ...parts].join(':');
}

export function campaignIdentity(file: CampaignFile): string {
  return file.get<{ uuid: string }>('SELECT uuid FROM _identity')?.uuid ?? '';
}

function stateOf(file: CampaignFile, sheet: CharacterSheet): Stamp['state'] {
  const { id, groups, features, balances, gear, tracks } = sheet;
  const ratings = groups.flatMap(({ head, lines }) => [head, ...lines].map((rating) => rating?.text));
  return {
    status: fingerprint(characters.get(file, id).draft ? 'draft' : statusOf(file, id)),
    ratings: fingerprint([ratings, features.map(({ name }) => name)]),
    balances: fingerprint(balances.map(({ amount }) => amount)),
    equipment: fingerprint(gear.map(({ id, quantity, rounds }) => [id, quantity, rounds])),
    condition: fingerprint(tracks.map(({ level }) => level)),
  };
}

/** The parts of a character that are no longer as printed. A stamp without a status is of someone in play. */
export function changedSince(file: CampaignFile, stamp: Stamp, sheet: CharacterSheet): string[] {
  const printed: Stamp['state'] = { status: fingerprint('active'), ...stamp.state };
  return Object.entries(stateOf(file, sheet)).flatMap(([part, now]) => (printed[part] === now ? [] : part));
}

export function stampFor(file: CampaignFile, sheet: CharacterSheet, locale: string | undefined): Stamp {
  return {
    campaign: campaignIdentity(file),
    characterId: sheet.id,
    name: sheet.name,
    printedAt: new Date().toISOString(),
    locale: new Intl.NumberFormat(locale).resolvedOptions().locale,
    state: stateOf(file, sheet),
    conditions: Object.fromEntries(sheet.tracks.map(({ id, level }) => [id, level])),
    gear: sheet.gear.map(({ id, name, rounds }) => ({ id, name, rounds })),
    advances: sheet.affordable.map(({ target, label }) => ({ target, label })),
  };
}
