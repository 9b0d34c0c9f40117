<!-- @component When a player character joined the party, which decides the sessions that they count as absent from. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  const { id, afterId }: { id: number; afterId: number | null } = $props();

  const sessions = live('sessions/list');
  const places = $derived(
    (sessions.value ?? [])
      .filter(({ state }) => state !== 'planned')
      .map(({ id, number }) => ({ id, name: `After session ${number}` })),
  );
  /** Counts the changes that were not made, so that the field goes back to what is stored. */
  let declined = $state(0);

  async function save(afterSessionId: number | null): Promise<void> {
    if ((await run('characters/setJoined', { id, afterSessionId })) === undefined) declined++;
  }
</script>

{#if places.length > 0}
  <label class="field">
    <span>Joined the party</span>
    {#key declined}
      <select bind:value={() => afterId, save}>
        <option value={null}>From the start</option>
        <LongOptions items={places} chosen={afterId} />
      </select>
    {/key}
  </label>
{/if}
