<script lang="ts">
  import { X } from 'lucide';
  import Icon from './Icon.svelte';
  import { toasts } from './toasts.svelte.ts';

  let layer: HTMLElement;

  // Shown afresh each time, which puts it above any open dialog.
  $effect(() => {
    layer.hidePopover();
    if (!toasts.news && !toasts.problem) return;
    layer.showPopover();
    clearNotices();
  });

  /** Rises above any warning that it would cover. */
  function clearNotices(): void {
    layer.style.translate = '';
    const { left, right, top, bottom } = layer.getBoundingClientRect();
    const notices = [...document.querySelectorAll('main .notice')].map((notice) =>
      notice.getBoundingClientRect(),
    );
    let rise = 0;
    for (const notice of notices.sort((a, b) => b.bottom - a.bottom))
      if (
        notice.left < right &&
        notice.right > left &&
        notice.top < bottom - rise &&
        notice.bottom > top - rise
      )
        rise = bottom - notice.top + 6;
    if (rise < top) layer.style.translate = `0 ${-rise}px`;
  }
</script>

<div class="toasts" popover="manual" bind:this={layer}>
  {#each ['problem', 'news'] as const as kind (kind)}
    {const shown = $derived(toasts[kind])}
    {#if shown}
      <div class={['toast', kind]} role={kind === 'problem' ? 'alert' : 'status'}>
        <span>{shown.message}</span>
        {#if shown.action}<button onclick={shown.action.run}>{shown.action.label}</button>{/if}
        <button aria-label="Dismiss" onclick={() => (toasts[kind] = null)}><Icon of={X} /></button>
      </div>
    {/if}
  {/each}
</div>

<style>
  .toasts {
    inset: auto 0 14px;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    max-width: min(620px, 90vw);
    margin: 6px auto 0;
    padding: 4px 6px 4px 14px;
    border-radius: var(--radius);
    background: var(--rail-current);
    box-shadow: var(--shadow);
    color: var(--rail-ink);
  }
  span {
    min-width: 0;
  }
  .problem {
    background: #8c2020;
  }
  button {
    padding-inline: 8px;
    border: 0;
    background: none;
    color: #ffd0a3;
    pointer-events: auto;
  }
</style>
