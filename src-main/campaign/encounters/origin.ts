import type { Id } from '#shared/fields.ts';

/** The records that a figure stands for. One from the library has neither. */
export interface Origin {
  characterId: Id | null;
  vehicleId: Id | null;
}

export function writeOrigin({ characterId, vehicleId }: Origin): string {
  return `${characterId ?? ''}/${vehicleId ?? ''}`;
}

export function readOrigin(origin: string): Origin {
  const [, character, vehicle] = /^(\d*)\/(\d*)$/.exec(origin) ?? [];
  return { characterId: Number(character) || null, vehicleId: Number(vehicle) || null };
}
