<!-- @component A modal form, open for as long as it is rendered. With no `confirm` it only has a Close button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { discard, type Draft } from '../api/draft.svelte.ts';
  import DraftMark from './DraftMark.svelte';
  import { focusFirstControl, returnFocus } from './focus.ts';
  import { outdateProblem } from './toasts.svelte.ts';

  interface Props {
    title: string;
    /** The word on the button that submits it. */
    confirm?: string;
    /** The word on the button that closes it, where “Cancel” would mislead. */
    dismiss?: string;
    disabled?: boolean;
    wide?: boolean;
    /** What is typed in it. Its Cancel button discards that, and any other way out keeps it. */
    draft?: Draft | Draft[];
    onsubmit?: () => unknown;
    onclose: () => void;
    children: Snippet;
  }
  const {
    title,
    confirm,
    dismiss,
    disabled = false,
    wide = false,
    draft = [],
    onsubmit,
    onclose,
    children,
  }: Props = $props();

  let dialog: HTMLDialogElement;
  let body: HTMLElement;
  let busy = false;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    const stopWaiting = focusFirstControl(body);
    return () => {
      stopWaiting();
      // The browser returns the focus when a dialog is closed, but not when it is removed.
      queueMicrotask(() => returnFocus(opener));
    };
  });

  async function submit(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await onsubmit?.();
    } finally {
      busy = false;
    }
  }

  function cancel(): void {
    if (confirm && !dismiss) [draft].flat().forEach(discard);
    dialog.close();
  }

  function giveUp(): void {
    outdateProblem();
    onclose();
  }

  /** Enter confirms from a drop-down as it does from a text box. Space opens one. */
  function confirmFromSelect(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement) || !confirm || disabled) return;
    event.preventDefault();
    event.target.form?.requestSubmit();
  }
</script>

<dialog bind:this={dialog} class={{ wide }} aria-label={title} onclose={giveUp} onkeydown={confirmFromSelect}>
  <form onsubmit={submit}>
    <h2>{title}</h2>
    <div class="stack body" bind:this={body}>{@render children()}</div>
    <footer class="row">
      <span class="grow"><DraftMark of={draft} /></span>
      <button type="button" onclick={cancel}>
        {dismiss ?? (confirm ? 'Cancel' : 'Close')}
      </button>
      {#if confirm}<button class="primary" {disabled}>{confirm}</button>{/if}
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: min(460px, 92vw);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px/1.4 var(--text);
    text-align: left;
    white-space: normal;
  }
  .wide {
    width: min(920px, 92vw);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: 88vh;
  }
  h2 {
    padding: 14px 18px 6px;
    font-size: 18px;
  }
  .body {
    position: relative;
    padding: 4px 18px;
    overflow: auto;
  }
  footer {
    justify-content: end;
    padding: 12px 18px 14px;
  }
</style>
