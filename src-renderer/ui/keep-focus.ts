import { focusScreen } from './focus.ts';

/** Boxes are left out, because one would take the Ctrl+Z that may follow a deletion. */
const CONTROLS = 'a[href], button:enabled, summary';

/** The address at which a key was last pressed, or null once the mouse has taken over. */
let keyedAt: string | null = null;
addEventListener('keydown', () => (keyedAt = location.hash), { capture: true });
addEventListener('pointerdown', () => (keyedAt = null), { capture: true });

function controlsIn(pane: Element): HTMLElement[] {
  return [...pane.querySelectorAll<HTMLElement>(CONTROLS)];
}

/** Its neighbour may do the opposite, so a key that is held down must not pass to it. */
function focusAround(disabled: Element): void {
  const around = disabled.parentElement;
  if (!around) return;
  around.tabIndex = -1;
  around.addEventListener('blur', () => around.removeAttribute('tabindex'), { once: true });
  around.focus({ preventScroll: true });
}

/** Focuses whatever now follows the last of `earlier` that is still there. */
function focusNext(pane: Element, earlier: HTMLElement[]): void {
  const controls = pane.isConnected ? controlsIn(pane).filter((control) => control.checkVisibility()) : [];
  const last = earlier.findLast((control) => controls.includes(control));
  const next = controls[last ? controls.indexOf(last) + 1 : 0] ?? last;
  if (next) next.focus({ preventScroll: true });
  else focusScreen();
}

/** When the control that has the keyboard is removed or disabled, the keyboard stays at that place. */
export function keepFocus({ target, relatedTarget }: FocusEvent): void {
  if (keyedAt === null || relatedTarget || !(target instanceof Element)) return;
  const pane = target.closest('dialog, main, .shell > *, body') ?? document.body;
  const earlier = controlsIn(pane).filter(
    (control) => control.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  // Whatever is drawn in its place may take the focus first.
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    if (keyedAt !== location.hash) focusScreen();
    else if (!target.isConnected) focusNext(pane, earlier);
    else if (target.matches(':disabled')) focusAround(target);
  });
}
