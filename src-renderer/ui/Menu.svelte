<!-- @component A button that drops down actions. With no `text` it is an icon that `label` names. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import { tick } from 'svelte';

  interface Props {
    label?: string;
    text?: string;
    small?: boolean;
    side?: 'bottom' | 'right';
    /** False entries are left out, so an item can be written as `condition && { … }`. */
    items: ({ label: string; run: () => unknown; danger?: boolean } | false)[];
  }
  const { label, text, small = false, side = 'bottom', items }: Props = $props();

  let trigger = $state<HTMLElement | null>(null);
  let isChosen = false;
  /** A list may have a menu on every row, so what drops down is not made until it is first wanted. */
  let wasOpened = $state(false);

  function onOpenChange(isOpen: boolean): void {
    if (isOpen) [wasOpened, isChosen] = [true, false];
  }

  /** The button has the focus before an action runs, so that a dialog returns it there, or the action may move it. */
  async function choose(run: () => unknown): Promise<void> {
    isChosen = true;
    await tick();
    trigger?.focus();
    run();
  }
</script>

<DropdownMenu.Root {onOpenChange}>
  <DropdownMenu.Trigger bind:ref={trigger} class={{ small, quiet: small && !text }} aria-label={label}>
    {#if text}{text}<ChevronDown size={14} />{:else}<Ellipsis size={16} />{/if}
  </DropdownMenu.Trigger>
  {#if wasOpened}
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        class="menu"
        {side}
        align="end"
        trapFocus={false}
        onCloseAutoFocus={(event) => isChosen && event.preventDefault()}
        sideOffset={4}
        preventScroll={false}
      >
        {#each items.filter((item) => item !== false) as item, index (index)}
          <DropdownMenu.Item class={{ bad: item.danger }} onSelect={() => choose(item.run)}>
            {item.label}
          </DropdownMenu.Item>
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  {/if}
</DropdownMenu.Root>
