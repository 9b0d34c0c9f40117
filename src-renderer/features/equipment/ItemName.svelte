<!-- @component An item's name and marks, over its numbers and remarks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import Ours from '#renderer/ui/Ours.svelte';
  import { dotted } from '#shared/wording.ts';

  const { item, remark, children }: { item: CatalogItem; remark?: string; children?: Snippet } = $props();

  const details = $derived(dotted([remark, item.numbers, item.summary]));
</script>

<div class="grow">
  <div><b>{item.name}</b> {@render children?.()} <Ours why={item.inferred} /></div>
  {#if details}<div class="muted ellipsis" title={details}><small>{details}</small></div>{/if}
</div>
