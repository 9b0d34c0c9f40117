/** Whether every field within some part of the window can be read. The first that cannot says why. */
export function allReadable(part: Element | null): boolean {
  return part?.querySelector<HTMLInputElement>('input:user-invalid')?.reportValidity() ?? true;
}

/**
 * Sends a field's new value. One that cannot be read stays, and says why. If it is refused, the field goes back
 * to what is stored.
 */
export async function commit(
  field: HTMLInputElement | HTMLSelectElement,
  stored: string | number,
  send: (text: string) => Promise<unknown>,
): Promise<void> {
  if (field.reportValidity() && (await send(field.value)) === undefined) field.value = String(stored);
}
