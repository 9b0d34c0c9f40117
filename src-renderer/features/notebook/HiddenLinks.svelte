<!-- @component Warns, before a text is printed or shown, that some of its links will reach players as bars. -->
<script lang="ts">
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';

  const { text }: { text: string } = $props();

  const hidden = live('links/hidden', () => (text.includes('[') ? { text } : null));
</script>

{#if hidden.value?.length}
  <p class="notice">
    Players see a black bar for {listed(hidden.value)}, which they do not know of. Share it, or give the link
    words of its own: <code>[[{hidden.value[0]}|these words]]</code>.
  </p>
{/if}
