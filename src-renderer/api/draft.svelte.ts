import { untrack } from 'svelte';
import { readDraft, writeDraft, type Blank, type FieldsOf } from '#shared/drafts.ts';
import { keptDrafts, type KeptDrafts } from './kept-drafts.svelte.ts';

/** The name of a form, and the ids of whatever it is about. */
export type DraftKey = [form: string, ...about: (string | number | boolean | null | undefined)[]];

type Fields = Record<string, unknown>;

/** A form as it is filled in under one key. */
class Filling {
  fields: Fields = $state({});
  /** What is no draft: the blank form, with anything that was carried over from its last use. */
  readonly #resting: Fields;
  readonly #start: Fields;
  readonly #kept: KeptDrafts;
  readonly #key: string;
  /** The form as it was last kept. One that is only looked at writes nothing, so it overwrites no other window's. */
  #last: string | undefined;
  #isOver = false;

  constructor(kept: KeptDrafts, key: string, blank: Blank, carried: Fields) {
    this.#kept = kept;
    this.#key = key;
    this.#start = readDraft(blank);
    this.#resting = { ...this.#start, ...carried };
    const stored = kept.get(key);
    this.fields = { ...readDraft(blank, stored), ...(stored === undefined && carried) };
    this.#last = this.#text;
  }

  get isDraft(): boolean {
    return writeDraft(this.fields, this.#resting) !== undefined;
  }

  get failure(): string | undefined {
    const failure = this.#kept.failures.get(this.#key);
    // One that only waits for an import is written by itself.
    return failure?.kind === 'busy' ? undefined : failure?.error;
  }

  get #text(): string | undefined {
    return this.isDraft ? writeDraft(this.fields, this.#start) : undefined;
  }

  keep(): void {
    const text = this.#text;
    if (this.#isOver || text === this.#last) return;
    this.#last = text;
    untrack(() => this.#kept.set(this.#key, text));
  }

  discard(): () => void {
    const text = this.#kept.get(this.#key);
    this.#isOver = true;
    this.#kept.replace(this.#key, undefined);
    return () => this.#kept.replace(this.#key, text);
  }
}

const CONTROLS = Symbol('draft');

/** A form that `draft` made. */
export interface Draft {
  readonly [CONTROLS]: { readonly filling: Filling; carried: Fields };
}

/**
 * The fields of a form that waits for a button, kept in the campaign until they are spent or discarded. Make one
 * while a component is being set up. `blank` is read afresh for each key.
 */
export function draft<Form extends Blank>(key: () => DraftKey, blank: () => Form): FieldsOf<Form> & Draft {
  const name = $derived(JSON.stringify(key()));
  const edition = $derived(keptDrafts().editionOf(name));
  const filling = $derived.by(() => {
    const [kept, key] = [keptDrafts(), name];
    void edition;
    return untrack(() => {
      const { carried } = controls;
      controls.carried = {};
      return new Filling(kept, key, blank(), carried);
    });
  });
  const controls = {
    carried: {},
    get filling() {
      return filling;
    },
  };
  $effect(() => filling.keep());

  const form = Object.defineProperty({}, CONTROLS, { value: controls });
  for (const field of Object.keys(untrack(blank)))
    Object.defineProperty(form, field, {
      enumerable: true,
      get: () => filling.fields[field],
      set(value: unknown) {
        filling.fields[field] = value;
        // A box may report its last typing as its screen goes, when no effect runs any more.
        untrack(() => filling.keep());
      },
    });
  return form as FieldsOf<Form> & Draft;
}

/** Whether anything has been filled in, and why that is not in the file, if it is not. */
export function stateOf(form: Draft): Pick<Filling, 'isDraft' | 'failure'> {
  return form[CONTROLS].filling;
}

/** Empties a form. Gives the function that brings its draft back. */
export function discard(form: Draft): () => void {
  return form[CONTROLS].filling.discard();
}

export function hasDraft(key: DraftKey): boolean {
  return keptDrafts().keys.has(JSON.stringify(key));
}

/** Hands a draft to the same form under another key, unless that has one of its own. */
export function moveDraft(from: DraftKey, to: DraftKey): void {
  if (!hasDraft(from) || hasDraft(to)) return;
  const kept = keptDrafts();
  kept.replace(JSON.stringify(to), kept.get(JSON.stringify(from)));
  kept.replace(JSON.stringify(from), undefined);
}

/**
 * Empties a form once its button has done its work, which gives undefined or false if it was refused. The fields to `carry`
 * stay on screen for the next use.
 */
export async function spend<Form extends Draft, Result>(
  form: Form,
  work: Result | Promise<Result>,
  ...carry: (keyof Form & string)[]
): Promise<Result> {
  const controls = form[CONTROLS];
  const { filling } = controls;
  const result = await work;
  if (result === undefined || result === false) return result;
  controls.carried = Object.fromEntries(
    carry.map((field) => [field, $state.snapshot(filling.fields[field])]),
  );
  filling.discard();
  return result;
}
