<!-- @component The shortcuts that belong to no one screen. -->
<script lang="ts">
  import { redo, undo } from '../api/run.svelte.ts';
  import { toasts } from '../ui/toasts.svelte.ts';
  import Hints from './Hints.svelte';
  import { go } from './route.svelte.ts';
  import { railEntries } from './screens.ts';
  import ShortcutSheet from './ShortcutSheet.svelte';
  import { shortcutSheet, showShortcuts } from './shortcuts.svelte.ts';

  const BOX = 'input:not([type=checkbox], [type=radio])';
  const HAS_OWN_UNDO = `dialog, textarea, [contenteditable], ${BOX}:not(:placeholder-shown)`;
  const TAKES_LETTERS = `dialog, textarea, [contenteditable], ${BOX}, select, [role=menu]`;
  const SECOND_KEY_MS = 1500;

  let pressedG = -Infinity;
  let hinted = $state.raw<Element | null>(null);

  function showHints(): void {
    const part = document.activeElement?.closest('dialog, main section:has([title]), .shell > *');
    hinted ??= part ?? document.querySelector('main');
  }

  function nextPane(step: number): void {
    const panes = [...document.querySelectorAll<HTMLElement>('.shell > :is(nav, main, aside)')];
    const now = panes.findIndex((pane) => pane.contains(document.activeElement));
    const pane = panes.at((now + step) % panes.length);
    (pane?.matches('main') ? pane : pane?.querySelector<HTMLElement>('button, input'))?.focus();
  }

  /**
   * Stepping through a closed drop-down would act on every choice passed, so it opens first, as on a Mac.
   * So would typing in one that is an action, such as “Add to this side…”.
   */
  function mustOpen(select: HTMLSelectElement, key: string): boolean {
    const isAction = select.selectedOptions[0]?.text.endsWith('…') ?? false;
    const wouldChoose = /^(ARROW|PAGE|HOME|END)/.test(key) || (isAction && /^\S$/.test(key));
    return wouldChoose && select.size <= 1 && !select.matches(':open');
  }

  function actionOf(event: KeyboardEvent): (() => unknown) | undefined {
    const key = event.key.toUpperCase();
    const isIn = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    const followsG = event.timeStamp - pressedG < SECOND_KEY_MS;
    pressedG = -Infinity;

    if (key === 'F6') return () => nextPane(event.shiftKey ? -1 : 1);
    if (key === 'F1' && event.shiftKey) return showHints;
    if (key === 'ESCAPE' && toasts.problem && !isIn('dialog, [role=menu]'))
      return () => (toasts.problem = null);
    if (event.ctrlKey || event.metaKey)
      return isIn(HAS_OWN_UNDO) ? undefined : { Y: redo, Z: event.shiftKey ? redo : undo }[key];
    const { target } = event;
    if (target instanceof HTMLSelectElement && mustOpen(target, key)) return () => target.showPicker();
    if (isIn(TAKES_LETTERS)) return undefined;
    const entry = railEntries.find((each) => each.key === key);
    if (followsG && entry) return () => go(`#/${entry.path}`);
    return { '?': showShortcuts, G: () => (pressedG = event.timeStamp) }[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = event.altKey || event.defaultPrevented ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

{#if shortcutSheet.isOpen}<ShortcutSheet onclose={() => (shortcutSheet.isOpen = false)} />{/if}
{#if hinted}<Hints part={hinted} onclose={() => (hinted = null)} />{/if}
