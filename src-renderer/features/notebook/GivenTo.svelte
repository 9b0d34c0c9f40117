<!-- @component The record of who has a handout, and since when. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';

  const { id }: { id: number } = $props();

  const readers = live('handouts/given', () => ({ id }));

  function setGiven(characterId: number, given: boolean): void {
    if (given) void run('handouts/give', { ids: [id], characterIds: [characterId] });
    else void run('handouts/takeBack', { id, characterId });
  }
</script>

{#if readers.value?.length}
  <div class="row" role="group" aria-label="Given to">
    <small class="muted">Given to</small>
    {#each readers.value as { id: reader, name, session } (reader)}
      <label>
        <input type="checkbox" bind:checked={() => session !== null, (given) => setGiven(reader, given)} />
        {name}
        {#if session !== null}<small class="muted">
            {session ? `session ${session}` : 'before play'}
          </small>{/if}
      </label>
    {/each}
    {#if readers.value.filter(({ session }) => session === null).length > 1}
      <button class="small" onclick={() => run('handouts/give', { ids: [id] })}>Give to all</button>
    {/if}
  </div>
{/if}
