<!-- @component One record of the preview: what was understood, what was guessed, and what is only kept. -->
<script lang="ts">
  import type { Imported } from '#shared/import.ts';
  import { dotted } from '#shared/wording.ts';
  import Answer from './Answer.svelte';

  interface Props {
    record: Imported;
    skipped: boolean;
    duplicated: boolean;
    onskip: (skipped: boolean) => void;
    onduplicate: (duplicated: boolean) => void;
    onanswer: (id: string, answer: string) => void;
  }
  const { record, skipped, duplicated, onskip, onduplicate, onanswer }: Props = $props();

  const known = $derived(duplicated || record.outcome === 'updated' || record.outcome === 'unchanged');
  const kept = $derived(dotted(record.kept));
</script>

<div class="grow record">
  <div class="row">
    <label class="grow">
      <input
        type="checkbox"
        checked={!skipped}
        onchange={({ currentTarget }) => onskip(!currentTarget.checked)}
      />
      <b class={{ muted: skipped }}>{record.name}</b>
      <small class="muted nowrap" title={record.path}>{record.noun}</small>
    </label>
    {#if !skipped}
      {#each record.questions as question (question.id)}<Answer {question} {onanswer} />{/each}
      {#if known}
        {const options = $derived([
          { id: 'update', name: record.outcome === 'unchanged' ? 'Keep it, as it is the same' : 'Update it' },
          { id: 'duplicate', name: 'Add another' },
        ])}
        <Answer
          question={{
            id: record.key,
            topic: '',
            label: 'Already here',
            options,
            answer: duplicated ? 'duplicate' : 'update',
          }}
          onanswer={(_, answer) => onduplicate(answer === 'duplicate')}
        />
      {/if}
    {/if}
  </div>
  {#each record.details as line, at (at)}<p>{line}</p>{/each}
  {#each record.remarks as line, at (at)}<p class={record.outcome === 'refused' ? 'bad' : 'accent'}>
      {line}
    </p>{/each}
  {#if kept}<p class="muted">Kept as text: {kept.slice(0, 400)}{kept.length > 400 ? '…' : ''}</p>{/if}
</div>

<style>
  .record {
    min-width: 0;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
  label {
    flex-basis: 14em;
  }
  p {
    margin-left: 22px;
    font-size: 13px;
  }
</style>
