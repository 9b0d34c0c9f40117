<!-- @component One record of the preview: what was understood, what was guessed, and what is only kept. -->
<script lang="ts">
  import { keptOpenly, type Hidden, type Imported } from '#shared/import.ts';
  import { dotted } from '#shared/wording.ts';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import HiddenPassage from '#renderer/ui/HiddenPassage.svelte';
  import Answer from './Answer.svelte';

  interface Props {
    record: Imported;
    skipped: boolean;
    duplicated: boolean;
    onskip: (skipped: boolean) => void;
    onduplicate: (duplicated: boolean) => void;
    onreveal: (passage: Hidden, revealed: boolean) => void;
    onanswer: (id: string, answer: string) => void;
  }
  const { record, skipped, duplicated, onskip, onduplicate, onreveal, onanswer }: Props = $props();

  const known = $derived(duplicated || record.outcome === 'updated' || record.outcome === 'unchanged');
  const kept = $derived(dotted(keptOpenly(record)));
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
  {#each record.warnings as warning (warning)}<p class="bad">{warning}</p>{/each}
  {#if record.hidden.length > 0}
    <div class="passages">
      <FirstFew items={record.hidden} most={10}>
        {#snippet children(passage)}
          <HiddenPassage {...passage}>
            <button class="small" onclick={() => onreveal(passage, !passage.revealed)}>
              {passage.revealed ? 'Hide again' : 'Reveal'}
            </button>
          </HiddenPassage>
        {/snippet}
      </FirstFew>
    </div>
  {/if}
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
  .passages {
    display: grid;
    gap: 4px;
    margin-block: 4px;
  }
  p,
  .passages {
    margin-left: 22px;
    font-size: 13px;
  }
</style>
