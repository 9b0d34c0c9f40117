import type { ResultOf } from '#main/api/table.ts';
import { go } from '#renderer/app/route.svelte.ts';

export type VehicleView = ResultOf<'vehicles/get'>;

/** Opens the vehicle that a command made, unless the command was refused. */
export async function openMade(made: Promise<{ id: number } | undefined>, tab = 'sheet'): Promise<void> {
  const vehicle = await made;
  if (vehicle) go(`#/vehicles/${vehicle.id}/${tab}`);
}

/** Sends a field's new value. If that is refused, the field goes back to what is stored. */
export async function commit(
  field: HTMLInputElement | HTMLSelectElement,
  stored: string | number,
  send: (text: string) => Promise<unknown>,
): Promise<void> {
  if (!field.reportValidity() || (await send(field.value)) === undefined) field.value = String(stored);
}
