<script lang="ts">
  import { Plus, X } from 'lucide';
  import type { BuilderView } from '#main/campaign/characters/builder-view.ts';
  import type { RatingLine } from '#shared/sheet.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { writeIn } from '../character.ts';

  /** `bare` leaves the name off, for an attribute whose card already has it. */
  const {
    id,
    view,
    line,
    bare = false,
  }: { id: number; view: BuilderView; line: RatingLine; bare?: boolean } = $props();

  const moves = $derived(view.moves[line.id]);
  const called = $derived(bare ? undefined : view.writeInsUnder[line.id]);
  const mover = (move: 'lower' | 'raise') =>
    moves?.[move] !== null &&
    (() => run('characters/moveRating', { id, ratingId: line.id, move }, { quiet: true }));
</script>

<div class={['line', { trained: line.trained, muted: !line.trained, under: line.specialisation }]}>
  {#if !bare}<span class="grow ellipsis" title={line.name}>
      {line.name} <span class="muted hint">{view.hints[line.id]}</span>
    </span>{/if}
  {#if line.writeIn}
    <button
      class="small quiet"
      aria-label="Remove {line.name}"
      onclick={() => run('characters/removeWriteIn', { id, ratingId: line.id })}
    >
      <Icon of={X} size={12} />
    </button>
  {/if}
  {#if called}
    <button
      class="small quiet shy"
      title="Add a {called}"
      aria-label="Add a {called} of {line.name}"
      onclick={() => writeIn(id, called, line)}
    >
      <Icon of={Plus} size={12} />
    </button>
  {/if}
  {#if !view.review}
    <span class="typed">
      <TextField
        inline
        whole
        label={line.name}
        placeholder={line.text}
        value={line.trained ? line.text : ''}
        save={(to) => ['characters/setRating', { id, ratingId: line.id, to }]}
      />
    </span>
  {:else if moves}
    <Stepper label={line.name} text={line.text} onlower={mover('lower')} onraise={mover('raise')} />
  {:else}
    <span>{line.text}</span>
  {/if}
</div>

<style>
  .hint {
    font-weight: 400;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: 26px;
  }
  .trained {
    font-weight: 600;
  }
  .under {
    padding-left: 12px;
  }
  .line:not(:hover, :focus-within) .shy {
    opacity: 0;
  }
  .typed {
    display: contents;
  }
  .line:has(:global(.notice)) {
    flex-wrap: wrap;
    justify-content: end;
  }
  .typed :global(.notice) {
    width: 100%;
  }
  .typed :global(input.inline) {
    flex: none;
    width: 4.4em;
    max-width: none;
    border-color: var(--line);
  }
</style>
