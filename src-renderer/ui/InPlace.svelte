<!--
@component A box for a value that is saved as it is typed. What cannot be read or saved yet stays, unremarked, until
the GM leaves it. Within a form that has a button to wait for, every change is reported at once.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { unsaved } from '../api/autosave.svelte.ts';
  import { connection } from '../api/connection.svelte.ts';
  import { PAUSE_MILLISECONDS } from '../api/kept-drafts.svelte.ts';
  import { tentatively } from '../api/run.svelte.ts';

  type Box = HTMLInputElement | HTMLTextAreaElement;

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string | number;
    /** It calls `run` before its first `await`, or not at all. */
    save: (text: string) => unknown;
    paragraph?: boolean;
  }
  const { value, save, paragraph = false, ...attributes }: Props = $props();

  /** Until the GM leaves the box, the tidied value that comes back must not replace what is being typed. */
  let typed = $state<string>();
  /** The latest text that could be read, and where it goes, until it has been tried. */
  let untried: (() => unknown) | undefined;
  let tried: { text: string; isSaved: Promise<boolean> } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Typing can outlive its campaign's screens, and must never be saved in the next. */
  const { campaign } = connection;
  const field = { failure: null, flush };

  async function flush(): Promise<void> {
    clearTimeout(timer);
    if (untried && campaign === connection.campaign)
      tried = { text: typed ?? '', isSaved: tentatively(untried) };
    untried = undefined;
    await tried?.isSaved;
    if (!untried) unsaved.delete(field);
  }

  function oninput({ currentTarget: box }: { currentTarget: Box }): void {
    const text = (typed = box.value);
    const isReported = box.form?.querySelector('button:not([type=button])');
    untried = box.validity.valid || (isReported && box.type !== 'number') ? () => save(text) : undefined;
    if (isReported) return void flush();
    unsaved.add(field);
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MILLISECONDS);
  }

  async function settle({ currentTarget: box }: { currentTarget: Box }): Promise<void> {
    const text = typed;
    if (text === undefined || !box.isConnected) return;
    if (!box.validity.valid) return;
    const last = tried;
    clearTimeout(timer);
    untried = tried = undefined;
    unsaved.delete(field);
    if (last?.text !== text || !(await last.isSaved)) await save(text);
    if (typed === text) typed = undefined;
  }

  onDestroy(flush);
</script>

{#if paragraph}
  <textarea rows="2" maxlength={attributes.maxlength} value={typed ?? value} {oninput} onblur={settle}
  ></textarea>
{:else}
  <input
    {...attributes}
    value={typed ?? value}
    {oninput}
    onchange={({ currentTarget }) => currentTarget.type === 'number' && currentTarget.reportValidity()}
    onblur={settle}
    onkeydown={(event) => event.key === 'Enter' && settle(event)}
  />
{/if}
