<!-- @component A choice: its options, the selected one's fields, and its exact chances. -->
<script lang="ts">
  import { formatChance } from '#shared/dice/chance.ts';
  import { spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import { enterBoard } from '../../board/arrow-keys.ts';
  import type { Play } from '../encounter.ts';
  import Fields from '../Fields.svelte';
  import { takeIdleFocus, type Answer } from './answering.svelte.ts';

  const { id, answer, play }: { id: number; answer: Answer; play: Play } = $props();

  const { options, prompt } = $derived(answer.question);
  const preview = live('fights/preview', () => ({ id, choice: answer.choice }));

  function onsubmit(): void {
    void spend(answer.form, play({ kind: 'choose', choice: answer.choice }));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'ArrowRight') answer.turn(1);
    else if (event.key === 'ArrowLeft') answer.turn(-1);
    else if (event.key === 'ArrowDown' && enterBoard()) event.preventDefault();
  }

  function fill(values: Answer['values']): void {
    answer.values = values;
  }
</script>

<form class="stack" aria-label="Choice" data-brisk {onsubmit}>
  <div class="row">
    <h3 class="grow">{prompt}</h3>
    <DraftMark of={answer.form} /><button
      class="primary"
      title={answer.option.label}
      {onkeydown}
      {@attach takeIdleFocus}
    >
      Do it
    </button>
  </div>
  <div class="row options" role="group" aria-label="Options">
    {#each options as { label, hint }, at (at)}
      <button
        type="button"
        class="small"
        title={hint}
        aria-pressed={answer.isSelected(at)}
        onclick={() => answer.select(at)}
      >
        {label}
      </button>
    {/each}
  </div>
  {#if answer.option.hint}<p class="muted">{answer.option.hint}</p>{/if}
  {#if answer.option.fields.length > 0}
    <div class="row fields">
      <Fields fields={answer.option.fields} values={answer.values} save={(values) => () => fill(values)} />
    </div>
  {/if}
  {#if preview.value}
    {const { summary, chance, results } = $derived(preview.value)}
    <div class="chances" role="group" aria-label="Chances">
      <p>
        {#if chance !== null}<span class="figure accent">{formatChance(chance)}</span>{/if}
        {summary}
      </p>
      <div class="bar">
        {#each results as result, at (at)}<i
            style:width="{result.chance * 100}%"
            style:--depth={(at + 1) / results.length}
          ></i>{/each}
      </div>
      <div class="row">
        {#each results as result, at (at)}
          <span class="nowrap">
            <i class="key" style:--depth={(at + 1) / results.length}></i>{result.name}
            <b>{formatChance(result.chance)}</b>
          </span>
        {/each}
      </div>
    </div>
  {/if}
</form>

<style>
  h3 {
    font-size: 16px;
  }
  .options {
    gap: 4px;
  }
  .options button {
    font-weight: 400;
    white-space: normal;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .chances {
    display: grid;
    gap: 4px;
  }
  .bar {
    display: flex;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--hover);
  }
  .bar:empty {
    display: none;
  }
  i {
    background: color-mix(in oklab, var(--bad) calc(var(--depth) * 100%), var(--accent-wash));
  }
  .key {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 4px;
    border-radius: 2px;
  }
</style>
