<!-- @component A button that drops down actions. With no `text` it is an icon that `label` names. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';

  interface Props {
    label?: string;
    text?: string;
    small?: boolean;
    /** False entries are left out, so an item can be written as `condition && { … }`. */
    items: ({ label: string; run: () => unknown; danger?: boolean } | false)[];
  }
  const { label, text, small = false, items }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={{ small, quiet: small && !text }} aria-label={label}>
    {#if text}{text}<ChevronDown size={14} />{:else}<Ellipsis size={16} />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="menu" align="end" sideOffset={4} preventScroll={false}>
      {#each items.filter((item) => item !== false) as item, index (index)}
        <DropdownMenu.Item class={{ bad: item.danger }} onSelect={item.run}>{item.label}</DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
