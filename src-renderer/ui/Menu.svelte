<!-- @component A button that drops down actions. With no `text` it is an icon that `label` names. -->
<script lang="ts">
  import { ChevronDown, Ellipsis } from 'lucide';
  import { flushSync } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label?: string;
    text?: string;
    small?: boolean;
    side?: 'bottom' | 'right';
    /** False entries are left out, so an item can be written as `condition && { … }`. */
    items: ({ label: string; run: () => unknown; danger?: boolean } | false)[];
  }
  const { label, text, small = false, side = 'bottom', items }: Props = $props();
  const id = $props.id();

  let menu: HTMLElement;
  /** A list may have a menu on every row, so the items are drawn only while it is open. */
  let isOpen = $state(false);

  /** Closing gives the button the focus, so that a dialog returns it there, or the action may move it. */
  function choose(run: () => unknown): void {
    menu.hidePopover();
    run();
  }

  function move(event: KeyboardEvent): void {
    if (event.key === 'Tab') return menu.hidePopover();
    const buttons = [...menu.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === event.target);
    const to = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  }
</script>

<button
  type="button"
  class={{ small, quiet: small && !text }}
  aria-label={label}
  aria-haspopup="menu"
  popovertarget={id}
>
  {#if text}{text}<Icon of={ChevronDown} />{:else}<Icon of={Ellipsis} size={16} />{/if}
</button>
<div
  bind:this={menu}
  {id}
  popover
  class={side}
  role={isOpen ? 'menu' : undefined}
  onbeforetoggle={({ newState }) => newState === 'open' && flushSync(() => (isOpen = true))}
  ontoggle={({ newState }) => (isOpen = newState === 'open')}
  onkeydown={move}
>
  {#if isOpen}
    {#each items.filter((item) => item !== false) as item, index (index)}
      <!-- svelte-ignore a11y_autofocus -->
      <button
        type="button"
        role="menuitem"
        class={{ bad: item.danger }}
        autofocus={index === 0}
        onpointermove={({ currentTarget }) => currentTarget.focus()}
        onclick={() => choose(item.run)}
      >
        {item.label}
      </button>
    {/each}
  {/if}
</div>

<style>
  div {
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
    min-width: 180px;
    max-width: 360px;
    max-height: 90vh;
    margin: 4px 0;
    padding: 4px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px/1.4 var(--text);
  }
  .right {
    position-area: right span-top;
    margin: 0 4px;
  }
  div button {
    display: block;
    width: 100%;
    padding: 5px 10px;
    border: 0;
    background: none;
    font-weight: 400;
    letter-spacing: 0;
    text-align: left;
    text-transform: none;
    white-space: normal;
  }
  div button:focus {
    outline-offset: -2px;
    background: var(--hover);
  }
</style>
