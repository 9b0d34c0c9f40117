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

/**
 * Unless something in `box` has the keyboard, gives it to the first control there, which may still be on its way.
 * Moving the keyboard ends the wait, and so does calling the function that is returned.
 */
export function focusFirstControl(box: HTMLElement): () => void {
  const start = document.activeElement;
  const observer = new MutationObserver(look);
  function look(): void {
    const first = box.querySelector<HTMLElement>(':is(input, select, textarea, button):enabled, [tabindex]');
    const isSettled = document.activeElement !== start || box.querySelector(':focus') !== null;
    if (!isSettled) first?.focus();
    if (isSettled || first) observer.disconnect();
  }
  observer.observe(box, { childList: true, subtree: true });
  look();
  return () => observer.disconnect();
}
