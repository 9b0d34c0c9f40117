<script lang="ts">
  import type { Board } from '#shared/board.ts';
  import type { FieldValues, Option } from '#shared/fight.ts';
  import { allReadable } from '#renderer/ui/fields.ts';
  import BoardView from './BoardView.svelte';
  import { choosableIn, chosenIn, isOnBoard, nextField, takeClick, type Clicked } from './picking.ts';

  interface Props {
    board: Board;
    acting?: number | null;
    /** The open question's options. Where a click suits several, the earliest takes it. */
    options?: Option[];
    interventions: Option[];
    onchoose?: (choice: Option['choice']) => void;
    /** Told of each click that leaves an option unfinished, and of Esc. */
    onbegin?: (option: Option | undefined, picked: FieldValues) => void;
    onintervene: (choice: Option['choice']) => void;
  }

  const {
    board,
    acting = null,
    options = [],
    interventions,
    onchoose,
    onbegin,
    onintervene,
  }: Props = $props();

  let action = $state<string | null>(null);
  let settings = $state<FieldValues>({});
  const tools = $derived(
    interventions.filter(({ choice }) => board.tools.some((tool) => tool.action === choice.action)),
  );
  const tool = $derived(tools.find(({ choice }) => choice.action === action));
  const offered = $derived(tool ? [tool] : options);
  /** An option that takes several clicks, part of the way through. A new question or tool forgets it. */
  let begun = $derived.by((): { options: Option[]; picked: FieldValues } => ({
    options: offered,
    picked: {},
  }));
  const wanted = $derived(
    begun.options.length === 1 && begun.options[0] && nextField(begun.options[0], begun.picked),
  );

  function pick(clicked: Clicked): void {
    const taken = takeClick(begun.options, begun.picked, clicked);
    if (!taken || !allReadable(document.querySelector('main'))) return;
    const { option, picked } = taken;
    if (nextField(option, picked)) {
      begun = { options: [option], picked };
      onbegin?.(option, picked);
      return;
    }
    begun = { options: offered, picked: {} };
    const standing = Object.fromEntries(option.fields.map(({ id, value }) => [id, value]));
    (tool ? onintervene : onchoose)?.({ ...standing, ...settings, ...picked, ...option.choice });
  }

  function use(next: string): void {
    action = action === next ? null : next;
    settings = {};
    onbegin?.(undefined, {});
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    action = null;
    begun = { options: offered, picked: {} };
    onbegin?.(undefined, {});
  }
</script>

<svelte:window {onkeydown} />

<div class="stack">
  <BoardView
    {board}
    {acting}
    choosable={choosableIn(begun.options, begun.picked)}
    chosen={!tool && begun.options[0] ? chosenIn(begun.options[0], begun.picked) : {}}
    onpick={pick}
  />
  {#if board.places.length > 0 && tools.length > 0}
    <div class="row tools" role="group" aria-label="Edit the board">
      {#each tools as { label, choice } (choice.action)}
        <button
          class={['small', { primary: action === choice.action }]}
          aria-pressed={action === choice.action}
          onclick={() => use(choice.action)}
        >
          {label}
        </button>
      {/each}
      {#each tool?.fields.filter((field) => !isOnBoard(field)) ?? [] as field (`${action} ${field.id}`)}
        {const value = $derived(settings[field.id] ?? field.value)}
        <label>
          {field.name}
          {#if field.kind === 'pick'}
            <select bind:value={() => value, (next) => (settings[field.id] = next)}>
              {#each field.choices as choice (choice.value)}<option value={choice.value}>
                  {choice.name}
                </option>{/each}
            </select>
          {:else if field.kind === 'number'}
            <input
              type="number"
              required
              min={field.min}
              max={field.max}
              bind:value={() => value, (next) => (settings[field.id] = next)}
            />
          {:else}
            <input
              type="checkbox"
              bind:checked={() => value === true, (next) => (settings[field.id] = next)}
            />
          {/if}
        </label>
      {/each}
    </div>
  {/if}
  {#if wanted && (tool || Object.keys(begun.picked).length > 0)}
    <p class="wanted" role="status">
      Click on the board: {wanted.kind === 'pick' ? wanted.name.toLowerCase() : 'where'}. Esc stops.
    </p>
  {/if}
</div>

<style>
  .tools {
    flex-wrap: wrap;
    gap: 6px;
  }
  .wanted {
    position: sticky;
    bottom: 0;
    padding: 6px 10px;
    border: 1px solid var(--accent);
    border-radius: 6px;
    background: var(--card);
    pointer-events: none;
  }
  input[type='number'] {
    width: 4em;
  }
</style>
