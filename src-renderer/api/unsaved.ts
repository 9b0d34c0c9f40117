import { SvelteSet } from 'svelte/reactivity';
import { EVERYTHING } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import type { Autosave } from './autosave.svelte.ts';
import { areDraftsHeldUp, keptDrafts } from './kept-drafts.svelte.ts';

/** The fields that hold typing which is not in the file yet, whether or not they are still on screen. */
export const unsaved = new SvelteSet<Autosave>();

export async function flushTyping(): Promise<void> {
  await Promise.all([...unsaved, keptDrafts()].map((field) => field.flush()));
}

host.onClosing(
  () => {
    for (const field of unsaved) field.hurry();
    return flushTyping();
  },
  () => areDraftsHeldUp() || [...unsaved].some(({ failure }) => failure !== null),
);
// Before the route is read, so that typing goes to the record that it was typed for.
addEventListener('hashchange', () => void flushTyping(), { capture: true });
// The host is back, or the file is: whatever could not be saved is tried again.
host.onChange(({ tables }) => {
  if (tables.includes(EVERYTHING)) void flushTyping();
});
