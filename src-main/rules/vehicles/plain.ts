import { formatCode, formatPips, fromPips } from '#shared/dice/code.ts';
import { totalOf, type Modifier, type Pool } from '#shared/dice/pool.ts';
import type { DerivedValue } from '#shared/sheet.ts';
import { hasRating, ratingOf, ratingParts, type Machine } from './machine.ts';
import type { Cell, RatingField, Rider, VehicleRules } from './vehicle-rules.ts';

export function formatRating({ kind, unit = '' }: RatingField, value: number): string {
  return kind === 'dice' ? formatPips(value) : `${value}${unit}`;
}

export function inferredRating({ model }: Machine, ...ids: string[]): string | null {
  return ids.some((id) => model.inferredRatings.includes(id)) ? model.inferred : null;
}

/** One of a vehicle's numbers before damage, with its working. */
export function ratingStat(machine: Machine, field: RatingField): DerivedValue {
  const { id, name, kind } = field;
  const modifiers = ratingParts(machine, id).map(({ label, amount }) => ({
    label,
    ...(kind === 'dice' ? fromPips(amount) : { dice: 0, pips: amount }),
  }));
  const text = formatRating(field, ratingOf(machine, id));
  return { id, name, text, modifiers, pool: null, printable: false, inferred: inferredRating(machine, id) };
}

/** A rider's own pool for a skill, wounds and all, with what the vehicle adds. */
export function combinedPool(
  rider: Rider | null,
  ratingId: string,
  label: string,
  plus: Modifier[],
): Pool | undefined {
  const line = rider?.sheet.groups.flatMap(({ lines }) => lines).find(({ id }) => id === ratingId);
  const [base, ...rest] = line?.pool?.modifiers ?? [];
  return (
    line && base && { ...line.pool, label, modifiers: [{ ...base, label: line.name }, ...rest, ...plus] }
  );
}

export function codeCell(pool: Pool): Cell {
  return { text: formatCode(totalOf(pool.modifiers)), pool };
}

export function codeRoll(id: string, pool: Pool, inferred: string | null = null): DerivedValue {
  const modifiers = pool.modifiers.filter(({ off }) => !off);
  return { id, name: pool.label, text: codeCell(pool).text, modifiers, pool, printable: false, inferred };
}

/** Vehicles that are a few numbers and some seats. A game lays its own rules over these. */
export function plainVehicles(
  fields: RatingField[] = [
    { id: 'speed', name: 'Speed', kind: 'number' },
    { id: 'seats', name: 'Seats', kind: 'number' },
  ],
): VehicleRules {
  return {
    pilot: { noun: 'Driver', verb: 'drives' },
    fields,
    stats: (machine) =>
      fields.filter(({ id }) => hasRating(machine, id)).map((field) => ratingStat(machine, field)),
    rolls: () => [],
    weaponColumns: [],
    weaponCells: () => [],
    describe: () => '',
    tracks: () => [{ id: 'damaged', name: 'Damaged', effect: 'The GM says what that costs.', most: 1 }],
    // Whoever is at the controls takes one of the seats.
    posts: (machine) => [
      {
        id: 'passenger',
        name: 'Passengers',
        places: Math.max(0, ratingOf(machine, 'seats') - 1),
        templateId: null,
      },
    ],
  };
}
