<!-- @component Whether all typing is in the file. It leads back to any that was left behind unsaved. -->
<script lang="ts">
  import { connection } from '../api/connection.svelte.ts';
  import { unsaved } from '../api/unsaved.ts';
  import Menu from '../ui/Menu.svelte';
  import { go } from './route.svelte.ts';

  const own = $derived([...unsaved].filter(({ campaign }) => campaign === connection.campaign));
  const left = $derived([...unsaved].find(({ leftAs, failure }) => leftAs && failure));
</script>

{#if left}
  {const field = $derived(left)}
  <Menu
    small
    text="Not saved"
    side="right"
    items={[
      own.includes(field) && { label: 'Go back to the typing', run: () => go(field.address) },
      { label: 'Copy the text', run: () => navigator.clipboard.writeText(field.text) },
      { label: 'Discard it', danger: true, run: () => field.discard() },
    ]}
  />
{:else}
  <small>{own.some(({ failure }) => failure) ? 'Not saved' : own.length > 0 ? 'Saving' : 'Saved'}</small>
{/if}
