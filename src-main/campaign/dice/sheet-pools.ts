import type { Pool, PoolSource } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { sheetOf } from '../characters/person.ts';
import { rolledRatings } from '../odds/ratings.ts';
import { vehicleSheetOf } from '../vehicles/vehicle-sheet.ts';
import { vehicles } from '../vehicles/vehicles.ts';

interface Rolling {
  pool: Pool;
  characterId?: Id | null;
}

/** Everything on a character's sheet that can be rolled. */
export function poolsOf(file: CampaignFile, characterId: Id): { pool: Pool; text: string }[] {
  const sheet = sheetOf(file, characters.get(file, characterId));
  const cells = sheet.tables.flatMap(({ rows }) => rows.flat());
  return [...rolledRatings(sheet), ...sheet.derived, ...cells].flatMap(({ pool, text }) =>
    pool ? [{ pool: { ...pool, source: { kind: 'character', id: characterId } as const }, text }] : [],
  );
}

function rollsOn(file: CampaignFile, { kind, id }: PoolSource): Rolling[] {
  if (kind === 'character') return poolsOf(file, id).map(({ pool }) => ({ pool, characterId: id }));
  const { rolls, weapons, pilot } = vehicleSheetOf(file, vehicles.get(file, id));
  const cells = weapons.filter(({ lost }) => !lost).flatMap((weapon) => weapon.cells);
  return [...rolls.map(({ pool }) => ({ pool, rider: null })), ...cells].flatMap(({ pool, rider }) =>
    pool ? [{ pool, characterId: (rider ?? pilot)?.id ?? null }] : [],
  );
}

/** How much of a roll is as it was. It tells apart two of one name, such as twin guns with a gunner each. */
function likeness(now: Rolling, was: Rolling): number {
  const kept = now.pool.modifiers.filter(({ label, dice, pips }) =>
    was.pool.modifiers.some((each) => each.label === label && each.dice === dice && each.pips === pips),
  );
  const changed = now.pool.modifiers.length - kept.length;
  return Number(now.characterId === was.characterId) + kept.length - changed;
}

function standing(file: CampaignFile, was: Rolling): Rolling {
  const { source, label, modifiers } = was.pool;
  if (!source) return was;
  const [now] = rollsOn(file, source)
    .filter(({ pool }) => pool.label === label)
    .sort((a, b) => likeness(b, was) - likeness(a, was));
  if (!now) throw new Refusal(`${label} can no longer be rolled from that sheet.`);
  const ticked = now.pool.modifiers.map((modifier) => {
    const before = modifiers.find((each) => !each.added && each.label === modifier.label);
    return before ? { ...modifier, off: before.off } : modifier;
  });
  const added = modifiers.filter((each) => each.added);
  return { ...now, pool: { ...was.pool, modifiers: [...ticked, ...added] } };
}

/** A check with each pool that came from a sheet as that sheet now has it, keeping what the GM ticked and added. */
export function asItStands(file: CampaignFile, check: Check): Check {
  const against = check.against && { ...check.against, ...standing(file, check.against) };
  return { ...check, ...standing(file, check), against };
}
