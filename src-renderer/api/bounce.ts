/**
 * One intention counts once. A bounce is a later click of a double or triple click, Enter or Space held down or
 * pressed again at once, or a press that asks for what is still being done.
 */

/** A key pressed again within this long is a bounce. It is about the pace of a double click. */
const BOUNCE_MILLISECONDS = 400;
/** Within `data-brisk`, where Enter answers one question after another, only a stutter is. */
const STUTTER_MILLISECONDS = 120;

/** Every press of these is meant, and shows as it is made. */
const REPEATS = '[data-repeats], [type=checkbox], [type=radio]';
const TAKES_ENTER = 'textarea, [contenteditable]';
const TAKES_SPACE = `${TAKES_ENTER}, input, select`;

/** The click or key that is being handled at this moment. */
let press: 'first' | 'bounce' | null = null;
/** The latest Enter or Space, unless the GM has typed or pointed at something since. */
let lastKey: { key: string; target: Element; at: number; hasActed: boolean } | null = null;
const underWay = new Set<string>();

function notePress(kind: typeof press): void {
  press = kind;
  setTimeout(() => (press = null));
}

function onclick({ detail, target }: MouseEvent): void {
  const repeats = !(target instanceof Element) || target.closest(REPEATS);
  notePress(repeats ? null : detail > 1 ? 'bounce' : 'first');
}

function chordOf({ key, ctrlKey, metaKey }: KeyboardEvent): string {
  return ctrlKey || metaKey ? `Ctrl+${key}` : key;
}

function isPress(event: KeyboardEvent, target: Element): boolean {
  const key = chordOf(event);
  if (event.isComposing || target.closest(REPEATS)) return false;
  if (key === ' ') return !target.closest(TAKES_SPACE);
  return key === 'Ctrl+Enter' || (key === 'Enter' && !target.closest(TAKES_ENTER));
}

function isKeyBounce(event: KeyboardEvent, target: Element): boolean {
  if (event.repeat) return true;
  if (lastKey?.key !== chordOf(event)) return false;
  // A control that has done its work may go, and leave the keyboard to the next in its place.
  const isSamePlace = lastKey.target === target || (lastKey.hasActed && !lastKey.target.isConnected);
  const pace = target.closest('[data-brisk]') ? STUTTER_MILLISECONDS : BOUNCE_MILLISECONDS;
  return isSamePlace && event.timeStamp - lastKey.at < pace;
}

/** A bounced key reaches no control at all. */
function onkeydown(event: KeyboardEvent): void {
  const { key, target, timeStamp } = event;
  if (key === 'Control' || key === 'Meta') return;
  if (!(target instanceof Element) || !isPress(event, target)) {
    [press, lastKey] = [null, null];
  } else if (isKeyBounce(event, target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (lastKey) lastKey.at = timeStamp;
  } else {
    lastKey = { key: chordOf(event), target, at: timeStamp, hasActed: false };
    notePress('first');
  }
}

addEventListener('click', onclick, { capture: true });
addEventListener('keydown', onkeydown, { capture: true });
// What a double click itself asks for, such as a pin on a map, is no repeat.
addEventListener('dblclick', () => (press = null), { capture: true });
for (const type of ['input', 'pointerdown'])
  addEventListener(type, () => (lastKey = null), { capture: true });

/** Does `work` unless a bounce asked for it, which gives undefined. `intention` is any JSON that says what it is. */
export async function once<Result>(
  intention: unknown,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const key = JSON.stringify(intention);
  if (press === 'bounce' || (press === 'first' && underWay.has(key))) return undefined;
  if (lastKey) lastKey.hasActed = true;
  underWay.add(key);
  try {
    return await work();
  } finally {
    underWay.delete(key);
  }
}
