<script lang="ts">
  import { PASTED } from '#shared/import.ts';
  import { discard, draft } from '#renderer/api/draft.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import { brought } from './brought.svelte.ts';
  import Preview from './Preview.svelte';
  import Sources from './Sources.svelte';

  const form = draft(
    () => ['import'],
    () => ({ pasted: '' }),
  );
</script>

{#if brought.waiting}
  {#key brought.waiting}<Preview
      {...brought.waiting}
      onimported={() => brought.waiting?.files[0]?.path === PASTED && discard(form)}
    />{/key}
{:else}
  <Sources bind:pasted={form.pasted}><DraftMark of={form} /></Sources>
{/if}
