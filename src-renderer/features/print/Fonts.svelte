<!-- @component Names the characters that no font has, and lists the fonts that were added for such characters. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { base64Of } from '#renderer/ui/base64.ts';
  import FileButton from './FileButton.svelte';

  const { missing }: { missing: string | null } = $props();

  const fonts = live('fonts/list');

  async function add(files: File[]): Promise<void> {
    for (const file of files) await run('fonts/add', { data: await base64Of(file) });
  }
</script>

{#if missing ?? fonts.value?.length}
  <Card title="Fonts">
    {#snippet actions()}
      <FileButton label="Add a font…" accept=".ttf,.otf,.ttc" onfiles={add} />
    {/snippet}
    {#if missing}
      <p class="notice bad" role="alert">
        No font has {missing}. Until you add one that does, boxes are printed.
      </p>
    {/if}
    <ul class="lines">
      {#each fonts.value ?? [] as { hash, name } (hash)}
        <li>
          <span class="grow ellipsis">{name}</span>
          <button
            class="small quiet"
            aria-label="Remove {name}"
            onclick={() => run('fonts/remove', { hash })}
          >
            Remove
          </button>
        </li>
      {/each}
    </ul>
  </Card>
{/if}
