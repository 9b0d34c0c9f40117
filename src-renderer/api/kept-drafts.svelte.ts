import { SvelteMap } from 'svelte/reactivity';
import { EVERYTHING } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import { ask, connection, send } from './connection.svelte.ts';

/** Typing is saved once it has stopped for this long. */
export const PAUSE_MILLISECONDS = 400;

/* eslint-disable svelte/prefer-svelte-reactivity -- a form is not redrawn for its own typing */

/** One campaign's drafts, each as text under its key. They are written to its file at the next pause. */
export class KeptDrafts {
  /** Null on the start screen, where there is no file to keep them in. */
  readonly #campaign: string | null;
  readonly #texts = new Map<string, string>();
  readonly #unwritten = new Set<string>();

  readonly #editions = new SvelteMap<string, number>();
  /** Why the file does not have some of them. They are still here. */
  readonly failures = new SvelteMap<string, { error: string; kind: string }>();
  #changes = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  #underWay = 0;

  constructor(campaign: string | null) {
    this.#campaign = campaign;
  }

  /** It goes up when a draft is replaced or comes from the file, but not as it is typed. */
  editionOf(key: string): number {
    return this.#editions.get(key) ?? 0;
  }

  get(key: string): string | undefined {
    return this.#texts.get(key);
  }

  set(key: string, text: string | undefined): void {
    if (this.#texts.get(key) === text) return;
    this.#hold(key, text);
    this.#changes++;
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

  /** Takes in what the file has, which another window may have changed. */
  async load(): Promise<void> {
    await this.flush();
    const changes = this.#changes;
    const reply = await ask('drafts/list', {});
    if (this.#campaign !== connection.campaign) return;
    if (!reply.ok || changes !== this.#changes || this.#underWay > 0) return;
    const stored = new Map(reply.result.map(({ key, fields }) => [key, fields]));
    for (const key of new Set([...stored.keys(), ...this.#texts.keys()])) {
      if (this.#unwritten.has(key) || stored.get(key) === this.#texts.get(key)) continue;
      this.#hold(key, stored.get(key));
      this.#renew(key);
    }
  }

  async #write(key: string): Promise<void> {
    const text = this.#texts.get(key);
    this.#unwritten.delete(key);
    this.#underWay++;
    const reply = await send('drafts/keep', { key, fields: text ?? null }, this.#campaign);
    this.#underWay--;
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
    if (text === undefined) this.#texts.delete(key);
    else this.#texts.set(key, text);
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

function catchUp(): void {
  if (connection.campaign) void keptDrafts().load();
}

host.onChange(({ tables }) => tables.includes(EVERYTHING) && catchUp());
addEventListener('focus', catchUp);
