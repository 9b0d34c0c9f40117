<!-- @component Shapes a draft: by the rules with a running total, or a veteran by typing from paper. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import FeaturePicker from './FeaturePicker.svelte';
  import Finish from './Finish.svelte';
  import RatingRow from './RatingRow.svelte';
  import { writeIn } from '../character.ts';

  const { id, narrow = false }: { id: number; narrow?: boolean } = $props();

  const builder = live('characters/builder', () => ({ id }));
</script>

{#if builder.value}
  {const view = $derived(builder.value)}
  <Finish {id} {view} {narrow} />
  <div class="grid" style:--column="236px">
    {#each view.sheet.groups as { name, head, lines } (name)}
      {const called = $derived(head && view.writeInsUnder[head.id])}
      <Card title={name}>
        {#snippet actions()}{#if head}<RatingRow {id} {view} line={head} bare />{/if}{/snippet}
        <div>
          {#each lines as line (line.id)}<RatingRow {id} {view} {line} />{/each}
          {#if head && called}
            <button
              class="small quiet"
              aria-label="Write in a {called} under {name}"
              onclick={() => writeIn(id, called, head)}
            >
              + Write in a {called}
            </button>
          {/if}
        </div>
      </Card>
    {/each}
  </div>
  <FeaturePicker {id} {view} {narrow} />
{/if}
