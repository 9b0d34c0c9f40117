import { onDestroy, tick, untrack } from 'svelte';
import type { EndpointName, InputOf } from '#main/api/table.ts';
import type { Id } from '#shared/fields.ts';
import type { Reply } from '#shared/protocol.ts';
import { revisionOf } from '#shared/revision.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { connection, send, sendShown } from './connection.svelte.ts';
import { PAUSE_MILLISECONDS } from './kept-drafts.svelte.ts';
import { unsaved } from './unsaved.ts';

/** For a screen that runs ahead of the file. It is called as the call is sent, with whether it will go through. */
type OnSend = (isSaved: Promise<boolean>) => unknown;

type SaveCall = {
  [Name in EndpointName]: [name: Name, input: InputOf<Name>, onsend?: OnSend];
}[EndpointName];

/** A change that has not been made yet: the call that saves it, or the function that puts it in a draft. */
export type Edit = SaveCall | (() => unknown);

/**
 * How a text is saved. It changes nothing itself. `from` is the revision that the text was typed over; without one, it
 * overwrites.
 */
export type Save = (text: string, from: string | undefined) => Edit;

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

/** An edit without what its screen does meanwhile. */
function bare(edit: Edit): Edit {
  return typeof edit === 'function' ? edit : (edit.slice(0, 2) as SaveCall);
}

/** Tells a field from every other, by the call that would save a text that none of them holds. */
function identityOf(save: Save): string {
  return JSON.stringify([bare(save('-0.0625', undefined))]);
}

/**
 * A text that is saved as it is typed. Make one while a component is being set up. Typing that cannot be saved outlives
 * the component, and the next one made for that field takes it over.
 */
export class Autosave {
  text = $state('');
  /** Why the text could not be saved. It stays meanwhile. */
  failure = $state.raw<{ error: string; kind: string } | null>(null);
  /** Which field it was, once its screen has gone. */
  leftAs = $state<string>();
  /** The screen that it was typed on. */
  address = '';
  /** Typing can outlive its campaign's screens, and must never be saved in the next. */
  readonly campaign = connection.campaign;

  readonly #stored: () => string;
  readonly #save: () => Save;
  readonly #send: typeof sendShown;
  /** The stored text that `text` was typed over, and where it belongs. */
  #base = '';
  #target: Save | null = null;
  /** The latest typing. While a screen is taken down, state such as `text` may read as it was before. */
  #typed = '';
  /** Revisions that this field saved and has not yet seen come back. They are no news when they do. */
  #sent: string[] = [];
  /** Texts on their way to the file, oldest first. */
  #underWay: { text: string; edit: Edit; reply: Promise<Reply> }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> | null = null;

  /** With `asksFirst`, a save that has more effects than the GM has been shown is refused. */
  constructor(stored: () => string, save: () => Save, { asksFirst = false } = {}) {
    this.#stored = stored;
    this.#save = save;
    this.#send = asksFirst ? sendShown : (name, input, _, campaign) => send(name, input, campaign);
    this.text = this.#base = stored();
    const latest = $derived(stored());
    $effect(() => {
      const text = latest;
      const echo = this.#sent.indexOf(revisionOf(text));
      this.#sent = echo < 0 ? [] : this.#sent.slice(echo + 1);
      untrack(() => {
        // It may have reached the file although its answer was lost.
        if (this.failure && text === this.text) this.discard();
        else if (echo < 0 && !unsaved.has(this)) this.text = this.#base = text;
      });
    });
    $effect(() => {
      for (const left of unsaved)
        if (
          left.leftAs &&
          left.failure &&
          left.campaign === this.campaign &&
          left.leftAs === identityOf(save())
        )
          untrack(() => this.#takeOver(left));
    });
    onDestroy(() => void this.#leave());
  }

  /** It is saved at the next pause, unless it should `wait` for `flush`. */
  type(text: string, { wait = false } = {}): void {
    this.text = this.#typed = text;
    this.#target = this.#save();
    this.address = location.hash;
    unsaved.add(this);
    clearTimeout(this.#timer);
    if (!wait) this.#timer = setTimeout(() => void this.flush(), PAUSE_MILLISECONDS);
  }

  flush({ overwrite = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    return (this.#saving ??= this.#write(overwrite).finally(() => (this.#saving = null)));
  }

  /** Sends the latest text without waiting for the answer to an earlier one, which a closing page would never see. */
  hurry(): void {
    const last = this.#underWay.at(-1);
    if (last && last.text !== this.text) this.#dispatch(revisionOf(last.text));
  }

  /** Drops what was typed, and shows what is stored. */
  discard(): void {
    if (!this.leftAs) this.text = this.#base = this.#stored();
    this.#target = this.failure = null;
    unsaved.delete(this);
  }

  #dispatch(from: string | undefined): void {
    const { text } = this;
    const edit = this.#target?.(text, from);
    if (typeof edit === 'function') {
      edit();
      this.#base = text;
    } else if (edit) {
      const [name, input, onsend] = edit;
      const reply = this.#send(name, input, [], this.campaign);
      onsend?.(reply.then(({ ok }) => ok));
      this.#sent.push(revisionOf(text));
      this.#underWay.push({ text, edit, reply });
    }
  }

  async #write(overwrite: boolean): Promise<void> {
    for (;;) {
      if (this.#underWay.length === 0 && this.text !== this.#base)
        this.#dispatch(overwrite ? undefined : revisionOf(this.#base));
      const [next] = this.#underWay;
      if (!next) break;
      const reply = await next.reply;
      this.#underWay.shift();
      if (reply.ok) this.#base = next.text;
      else if (this.#target && this.#underWay.length === 0) {
        this.failure = reply;
        return;
      }
    }
    this.failure = null;
    unsaved.delete(this);
  }

  #takeOver(left: Autosave): void {
    const { text, failure } = left;
    left.discard();
    if (text === this.#stored()) return;
    this.type(text);
    this.#base = left.#base;
    this.failure = failure;
    void this.flush();
  }

  /** A box in a list may be leaving because its row has gone. Then there is only the call already sent, if any. */
  #evenIfGone(target: Save): Save {
    return (text, from) => {
      try {
        return target(text, from);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        return this.#underWay.at(-1)?.edit ?? ((): void => undefined);
      }
    };
  }

  async #leave(): Promise<void> {
    if (!this.#target || !unsaved.has(this)) return;
    const target = this.#evenIfGone(this.#target);
    // The call is settled now, because what it is made from goes with the screen.
    const bases = [this.#base, ...this.#underWay.map(({ text }) => text)].map((text) => revisionOf(text));
    const edits = bases.map((from) => bare(target(this.#typed, from)));
    this.#target = (_, from) => edits[bases.indexOf(from ?? '')] ?? (() => undefined);
    const identity = identityOf(target);
    await tick();
    this.leftAs = identity;
    await this.flush();
    if (!this.failure) return;
    if (this.failure.kind === 'input' && !this.text.trim()) this.discard();
    else if (this.failure.kind === 'closed') toast('Your typing is kept until its campaign is open again.');
    else toast('Your typing is not saved yet. It is kept where you typed it.');
  }
}
