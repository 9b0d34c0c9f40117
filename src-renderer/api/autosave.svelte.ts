import { onDestroy, untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { EndpointName, InputOf } from '#main/api/table.ts';
import type { Id } from '#shared/fields.ts';
import { EVERYTHING } from '#shared/protocol.ts';
import { revisionOf } from '#shared/revision.ts';
import { host } from '../host/index.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { connection, send } from './connection.svelte.ts';
import { keptDrafts, PAUSE_MILLISECONDS } from './kept-drafts.svelte.ts';

type SaveCall = { [Name in EndpointName]: [name: Name, input: InputOf<Name>] }[EndpointName];

/** The call that saves a text. `from` is the revision that it was typed over; without one, it overwrites. */
export type Save = (text: string, from: string | undefined) => SaveCall;

type Editable<Name extends EndpointName> =
  InputOf<Name> extends { changes: infer Changes } ? keyof Changes : never;

/** Saves one field of one record through its edit command: `saveField('characters/edit', id, 'story')`. */
export function saveField<Name extends EndpointName>(
  name: Name,
  id: Id,
  field: Editable<Name> & string,
): Save {
  return (text, from) => [name, { id, changes: { [field]: text }, from }] as SaveCall;
}

/** The fields that hold typing which is not in the file yet. */
export const unsaved = new SvelteSet<Pick<Autosave, 'flush' | 'failure'>>();

export async function flushTyping(): Promise<void> {
  await Promise.all([...unsaved, keptDrafts()].map((field) => field.flush()));
}

host.onClosing(
  flushTyping,
  () => keptDrafts().failures.size > 0 || [...unsaved].some(({ failure }) => failure !== null),
);
// Before the route is read, so that typing goes to the record that it was typed for.
addEventListener('hashchange', () => void flushTyping(), { capture: true });
// The host is back, or the file is: whatever could not be saved is tried again.
host.onChange(({ tables }) => {
  if (tables.includes(EVERYTHING)) void flushTyping();
});

/** A text that is saved as it is typed. Make one while a component is being set up. */
export class Autosave {
  text = $state('');
  /** Why the text could not be saved. It stays on screen meanwhile. */
  failure = $state.raw<{ error: string; kind: string } | null>(null);

  /** Typing can outlive its campaign's screens, and must never be saved in the next. */
  readonly #campaign = connection.campaign;
  readonly #stored: () => string;
  readonly #save: () => Save;
  /** The stored text that `text` was typed over, and where it belongs. */
  #base = '';
  #target: Save | null = null;
  /** Revisions that this field saved and has not yet seen come back. They are no news when they do. */
  #sent: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> | null = null;
  #isOffScreen = false;

  constructor(stored: () => string, save: () => Save) {
    this.#stored = stored;
    this.#save = save;
    this.text = this.#base = stored();
    const latest = $derived(stored());
    $effect(() => {
      const text = latest;
      const echo = this.#sent.indexOf(revisionOf(text));
      this.#sent = echo < 0 ? [] : this.#sent.slice(echo + 1);
      if (echo < 0 && !untrack(() => unsaved.has(this))) this.text = this.#base = text;
    });
    onDestroy(() => {
      this.#isOffScreen = true;
      void this.flush();
    });
  }

  /** It is saved at the next pause, unless it should `wait` for `flush`. */
  type(text: string, { wait = false } = {}): void {
    this.text = text;
    this.#target = this.#save();
    unsaved.add(this);
    clearTimeout(this.#timer);
    if (!wait) this.#timer = setTimeout(() => void this.flush(), PAUSE_MILLISECONDS);
  }

  flush({ overwrite = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    return (this.#saving ??= this.#write(overwrite).finally(() => {
      this.#saving = null;
      if (this.#isOffScreen) this.#leave();
    }));
  }

  /** Drops what was typed, and shows what is stored. */
  discard(): void {
    this.text = this.#base = this.#stored();
    this.failure = null;
    unsaved.delete(this);
  }

  async #write(overwrite: boolean): Promise<void> {
    while (this.#target && this.text !== this.#base) {
      const { text } = this;
      this.#sent.push(revisionOf(text));
      const [name, input] = this.#target(text, overwrite ? undefined : revisionOf(this.#base));
      const reply = await send(name, input, this.#campaign);
      if (!reply.ok) {
        this.failure = reply;
        return;
      }
      this.#base = text;
    }
    this.failure = null;
    unsaved.delete(this);
  }

  /** Typing that only waits for an import outlives its screen. */
  #leave(): void {
    const { failure, text } = this;
    if (failure?.kind === 'busy') return;
    unsaved.delete(this);
    if (!failure || !text.trim()) return;
    const copy = { label: 'Copy the text', run: () => navigator.clipboard.writeText(text) };
    toast(`Your typing was not saved. ${failure.error}`, { problem: true, action: copy });
  }
}
