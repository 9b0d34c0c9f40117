/** Whether every field within some part of the window can be read. The first that cannot says why. */
export function allReadable(part: Element | null): boolean {
  return part?.querySelector<HTMLInputElement>('input:user-invalid')?.reportValidity() ?? true;
}

/** Sends a drop-down's new choice. If it is refused, the drop-down goes back to what is stored. */
export async function commit(
  field: HTMLSelectElement,
  stored: string | number,
  send: (text: string) => Promise<unknown>,
): Promise<void> {
  if ((await send(field.value)) === undefined) field.value = String(stored);
}
