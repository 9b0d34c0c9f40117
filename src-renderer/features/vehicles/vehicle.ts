import type { ResultOf } from '#main/api/table.ts';
import { go } from '#renderer/app/route.svelte.ts';

export type VehicleView = ResultOf<'vehicles/get'>;

/** Opens the vehicle that a command made, unless the command was refused. */
export async function openMade(made: Promise<{ id: number } | undefined>, tab = 'sheet'): Promise<void> {
  const vehicle = await made;
  if (vehicle) go(`#/vehicles/${vehicle.id}/${tab}`);
}
