<!-- @component The campaign's D6 game. Each change is saved, as an undo step, as soon as it makes sense. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { formValuesSchema, type FormValue, type FormValues } from '#shared/homebrew.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { draft } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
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

  function sendingOf(fieldId: string, value: FormValue): Edit {
    async function runAhead(isSaved: Promise<boolean>): Promise<void> {
      if (fieldId in form.halfFilled) form.halfFilled[fieldId] = value;
      sending[fieldId] = value;
      ahead = { ...ahead, [fieldId]: value };
      const isRefused = !(await isSaved);
      if (sending[fieldId] === value) Reflect.deleteProperty(sending, fieldId);
      if (isRefused) ahead = { ...game.value?.values, ...sending };
      else if (JSON.stringify(form.halfFilled[fieldId]) === JSON.stringify(value))
        Reflect.deleteProperty(form.halfFilled, fieldId);
    }
    return ['homebrew/defineGame', { values: { [fieldId]: value } }, runAhead];
  }

  function save(at: number, fieldId: string, value: FormValue): Edit {
    const isWhole = (): boolean => forms[at]?.matches(':valid') ?? false;
    const isResized =
      Array.isArray(value) && value.length !== (values[fieldId] as unknown[] | undefined)?.length;
    if (!Array.isArray(value) || (!isResized && isWhole())) return sendingOf(fieldId, value);
    return async () => {
      form.halfFilled[fieldId] = value;
      await tick();
      if (isResized && isWhole()) await apply(sendingOf(fieldId, value));
    };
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
            <Fields {fields} {values} save={(fieldId, value) => save(at, fieldId, value)} />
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
