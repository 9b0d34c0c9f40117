<!--
@component A box for a value that is saved as it is typed. What is refused may be only half typed, so it stays, unremarked,
until the GM leaves the box. Only then is the refusal shown, or a rule or an effect put to them.
-->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { Autosave, type Edit } from '../api/autosave.svelte.ts';
  import { apply } from '../api/run.svelte.ts';
  import Unsaved from './Unsaved.svelte';

  type Box = HTMLInputElement | HTMLTextAreaElement;

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string | number;
    save: (text: string) => Edit;
    paragraph?: boolean;
  }
  const { value, save, paragraph = false, ...attributes }: Props = $props();

  const stored = $derived(String(value));
  const field = new Autosave(
    () => stored,
    () => save,
    { asksFirst: true },
  );
  /** Until the GM leaves the box, the tidied value that comes back must not replace what is being typed. */
  let typed = $state<string>();
  /** What the box's form made of that, if it went into a draft. */
  let drafted: string | undefined;
  const shown = $derived(typed ?? (field.failure ? field.text : stored));
  const isRefused = (): boolean => ['input', 'rule', 'effects'].includes(field.failure?.kind ?? '');

  // A draft may be spent or changed in another window.
  $effect(() => {
    if (stored !== (drafted ?? stored)) typed = drafted = undefined;
  });

  function oninput({ currentTarget: box }: { currentTarget: Box }): void {
    typed = box.value;
    drafted = undefined;
    const edit = box.validity.valid || box.type === 'text' ? save(typed) : undefined;
    if (typeof edit === 'function') {
      field.discard();
      edit();
      drafted = stored;
    } else if (box.validity.valid) field.type(typed);
    else field.discard();
  }

  async function settle(): Promise<void> {
    const text = shown;
    const edit = save(text);
    await field.flush();
    if (isRefused() && field.text === text && !field.leftAs) {
      field.discard();
      typed = text;
      await apply(edit);
    }
    if (typed === text) typed = undefined;
  }

  function leave({ currentTarget: box }: { currentTarget: Box }): void {
    if (typed !== undefined && box.isConnected && box.validity.valid) void settle();
  }
</script>

{#if paragraph}
  <textarea rows="2" maxlength={attributes.maxlength} value={shown} {oninput} onblur={leave}></textarea>
{:else}
  <input
    {...attributes}
    value={shown}
    {oninput}
    onchange={({ currentTarget }) => currentTarget.type === 'number' && currentTarget.reportValidity()}
    onblur={leave}
    onkeydown={(event) => event.key === 'Enter' && leave(event)}
  />
{/if}
{#if typed === undefined || !isRefused()}
  <Unsaved brief {field} onretry={settle} ondiscard={() => (typed = undefined)} />
{/if}
