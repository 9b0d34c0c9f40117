/** Puts the keyboard at the top of the screen, past the rail. */
export function focusScreen(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** Gives the keyboard back to `opener` if nothing else has it, or to the screen if `opener` has gone. */
export function returnFocus(opener: Element | null): void {
  const isLost = (): boolean => document.activeElement === document.body;
  if (isLost() && (opener instanceof HTMLElement || opener instanceof SVGElement)) opener.focus();
  if (isLost()) focusScreen();
}
