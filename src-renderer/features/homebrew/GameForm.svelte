<!-- @component The campaign's D6 game. Each change is saved, as an undo step, as soon as it makes sense. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FormValue, FormValues } from '#shared/homebrew.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Fields from './Fields.svelte';

  const game = live('homebrew/gameForm');
  /** What is on screen but not yet saved, such as a half-filled row. It outlasts the reply to an earlier save. */
  const unsaved: FormValues = {};
  let values = $derived<FormValues>({ ...game.value?.values, ...unsaved });
  let forms = $state<HTMLFormElement[]>([]);

  async function change(at: number, fieldId: string, value: FormValue): Promise<void> {
    unsaved[fieldId] = value;
    values = { ...values, [fieldId]: value };
    await tick();
    if (Array.isArray(value) && !forms[at]?.checkValidity()) return;
    const saved = await run('homebrew/defineGame', { values: { [fieldId]: value } }, { quiet: true });
    if (unsaved[fieldId] === value) Reflect.deleteProperty(unsaved, fieldId);
    if (saved === undefined) values = { ...game.value?.values, ...unsaved };
  }
</script>

<Loaded query={game}>
  {#snippet children({ sections, warnings })}
    {#each warnings as warning (warning)}<p class="notice" role="status">{warning}</p>{/each}
    <div class="cards">
      {#each sections as { title, note, fields }, at (title)}
        <form bind:this={forms[at]}>
          <Card {title}>
            {#if note}<p class="muted">{note}</p>{/if}
            <Fields {fields} {values} onchange={(fieldId, value) => change(at, fieldId, value)} />
          </Card>
        </form>
      {/each}
    </div>
  {/snippet}
</Loaded>

<style>
  .cards {
    columns: 2 26em;
    gap: 12px;
  }
  form {
    margin-bottom: 12px;
    break-inside: avoid;
  }
  form:last-child {
    column-span: all;
    padding-top: 12px;
  }
</style>
