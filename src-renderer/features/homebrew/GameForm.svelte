<!-- @component The campaign's D6 game. Each change is saved, as an undo step, as soon as it makes sense. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { formValuesSchema, type FormValue, type FormValues } from '#shared/homebrew.ts';
  import { draft } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Fields from './Fields.svelte';

  const game = live('homebrew/gameForm');
  /** Lists with a row that is only half filled in, which cannot be saved yet. */
  const form = draft(
    () => ['game'],
    () => ({ halfFilled: formValuesSchema.default({}) }),
  );
  /** What is on its way to the file. It outlasts the reply to an earlier save. */
  const sending: FormValues = {};
  let ahead = $derived<FormValues>({ ...game.value?.values, ...sending });
  const values = $derived({ ...ahead, ...form.halfFilled });
  let forms = $state<HTMLFormElement[]>([]);

  async function change(at: number, fieldId: string, value: FormValue): Promise<void> {
    if (Array.isArray(value)) {
      const isResized = value.length !== (values[fieldId] as unknown[] | undefined)?.length;
      form.halfFilled[fieldId] = value;
      if (isResized) await tick();
      if (!forms[at]?.checkValidity()) return;
      Reflect.deleteProperty(form.halfFilled, fieldId);
    }
    sending[fieldId] = value;
    ahead = { ...ahead, [fieldId]: value };
    const saved = await run('homebrew/defineGame', { values: { [fieldId]: value } }, { quiet: true });
    if (sending[fieldId] === value) Reflect.deleteProperty(sending, fieldId);
    if (saved === undefined) ahead = { ...game.value?.values, ...sending };
  }
</script>

<Loaded query={game}>
  {#snippet children({ sections, warnings })}
    {#each warnings as warning (warning)}<p class="notice" role="status">{warning}</p>{/each}
    <div class="cards">
      {#each sections as { title, note, fields }, at (title)}
        <form bind:this={forms[at]}>
          <Card {title}>
            {#snippet actions()}{#if fields.some(({ id }) => id in form.halfFilled)}<DraftMark
                  of={form}
                />{/if}{/snippet}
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
