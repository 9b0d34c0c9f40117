import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { EVERYTHING } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import { ask, connection, send } from './connection.svelte.ts';

/** Typing is saved once it has stopped for this long. */
export const PAUSE_MILLISECONDS = 400;

const THIS_WINDOW = crypto.randomUUID();

/* eslint-disable svelte/prefer-svelte-reactivity -- a form is not redrawn for its own typing */

/** One campaign's drafts, each as text under its key. They are written to its file at the next pause. */
export class KeptDrafts {
  /** Null on the start screen, where there is no file to keep them in. */
  readonly #campaign: string | null;
  readonly #texts = new Map<string, string>();
  readonly #unwritten = new Set<string>();
  /** For each reading of the file that is under way, the keys typed under since it began. */
  readonly #readings = new Set<Set<string>>();

  /** The keys that have a draft. */
  readonly keys = new SvelteSet<string>();
  readonly #editions = new SvelteMap<string, number>();
  /** Why the file does not have some of them. They are still here. */
  readonly failures = new SvelteMap<string, { error: string; kind: string }>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(campaign: string | null) {
    this.#campaign = campaign;
  }

  /** It goes up when a draft is replaced or comes from the file, but not as it is typed. */
  editionOf(key: string): number {
    return this.#editions.get(key) ?? 0;
  }

  /** Whether closing the window would lose any. */
  get isHeldUp(): boolean {
    if (this.#campaign === null) return false;
    const isClosed = this.#campaign !== connection.campaign;
    return this.failures.size > 0 || (isClosed && [...this.#unwritten].some((key) => this.#texts.has(key)));
  }

  get(key: string): string | undefined {
    return this.#texts.get(key);
  }

  set(key: string, text: string | undefined): void {
    if (this.#texts.get(key) === text) return;
    this.#hold(key, text);
    for (const typed of this.#readings) typed.add(key);
    this.#unwritten.add(key);
    this.#flushSoon();
  }

  /** Changes a draft from outside its form. */
  replace(key: string, text: string | undefined): void {
    this.set(key, text);
    this.#renew(key);
    void this.flush();
  }

  /** Sends at once, since a page that is closing may not see the answer to an earlier write. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#campaign === null || this.#campaign !== connection.campaign) return;
    const writes = [...this.#unwritten].map((key) => this.#write(key));
    await (this.#writing = Promise.all([this.#writing, ...writes]));
  }

  /** Takes in what the file has, which another window may have changed. What is being typed here stays. */
  async load(): Promise<void> {
    const typed = new Set<string>();
    this.#readings.add(typed);
    await this.flush();
    const reply = await ask('drafts/list', {});
    this.#readings.delete(typed);
    if (!reply.ok || this.#campaign !== connection.campaign) return;
    const stored = new Map(reply.result.map(({ key, fields }) => [key, fields]));
    for (const key of new Set([...stored.keys(), ...this.#texts.keys()])) {
      if (typed.has(key) || this.#unwritten.has(key) || stored.get(key) === this.#texts.get(key)) continue;
      this.#hold(key, stored.get(key));
      this.#renew(key);
    }
  }

  async #write(key: string): Promise<void> {
    const text = this.#texts.get(key);
    this.#unwritten.delete(key);
    const reply = await send('drafts/keep', { key, fields: text ?? null, by: THIS_WINDOW }, this.#campaign);
    // Two writes of one draft may have passed each other on the way.
    const isOutdated = text !== this.#texts.get(key);
    if (!reply.ok || isOutdated) this.#unwritten.add(key);
    if (reply.ok ? isOutdated : reply.kind === 'busy') this.#flushSoon();
    if (reply.ok || text === undefined) this.failures.delete(key);
    else this.failures.set(key, reply);
  }

  #flushSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), PAUSE_MILLISECONDS);
  }

  #hold(key: string, text: string | undefined): void {
    if (text === undefined) {
      this.#texts.delete(key);
      this.keys.delete(key);
    } else {
      this.#texts.set(key, text);
      this.keys.add(key);
    }
  }

  #renew(key: string): void {
    this.#editions.set(key, this.editionOf(key) + 1);
  }
}

const byCampaign = new Map<string | null, KeptDrafts>();

/** The drafts of the campaign on screen. */
export function keptDrafts(): KeptDrafts {
  const campaign = connection.campaign ?? null;
  const kept = byCampaign.get(campaign) ?? new KeptDrafts(campaign);
  byCampaign.set(campaign, kept);
  return kept;
}

/** Whether a draft of any campaign that this window has shown is not in its file. */
export function areDraftsHeldUp(): boolean {
  return [...byCampaign.values()].some(({ isHeldUp }) => isHeldUp);
}

host.onChange(({ tables, draftBy = THIS_WINDOW }) => {
  if (connection.campaign && (draftBy !== THIS_WINDOW || tables.includes(EVERYTHING)))
    void keptDrafts().load();
});
