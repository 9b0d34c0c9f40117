import { outdateProblem, toast } from '../ui/toasts.svelte.ts';

/** Whether the GM's last act was to type in a box. */
let isTyping = false;
let isCutShort = false;

function stop(): void {
  if (isCutShort) outdateProblem();
  isTyping = isCutShort = false;
}

function onkeydown(event: KeyboardEvent): void {
  const { key, target } = event;
  const submits = key === 'Enter' && target instanceof HTMLInputElement && !isCutShort;
  if (submits || event.ctrlKey || event.metaKey || /^(Escape|Tab|F\d+)$/.test(key)) return stop();
  if (!isCutShort) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  toast('The campaign was closed while you were typing. Press Esc or click to carry on here.', {
    problem: true,
  });
}

addEventListener('beforeinput', () => (isTyping = true), { capture: true });
addEventListener('keydown', onkeydown, { capture: true });
addEventListener('pointerdown', stop, { capture: true });

/** When a campaign's screens go from under the GM's hands, the rest of the sentence must not act on the next. */
export function cutTypingShort(): void {
  isCutShort = isTyping;
}
