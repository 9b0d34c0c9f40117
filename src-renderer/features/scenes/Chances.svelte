<!-- @component Each character's chance at a check, and how their last roll went. With `onroll`, a click rolls for one. -->
<script lang="ts">
  import { formatChance } from '#shared/dice/chance.ts';
  import type { Attempt } from '#shared/scenes.ts';
  import { dotted } from '#shared/wording.ts';
  import type { ShownCheck } from './scene.ts';

  interface Props {
    chances: ShownCheck['chances'];
    attempts?: Attempt[];
    onroll?: (characterId: number) => unknown;
  }
  const { chances, attempts = [], onroll }: Props = $props();

  /** A title alone names nobody, so “Dr Osei” is shortened to “Osei”. */
  const TITLE =
    /^(?:Dr|Mr|Mrs|Ms|Prof|Sgt|Lt|Cpl|Pvt|Capt|Col|Sir|Doctor|Captain|Sergeant|Lieutenant|Major)\.? /;
  const withoutSurname = (name: string): string => name.replace(TITLE, '').replace(/ \S+$/, '');

  function shortName(name: string): string {
    const namesakes = chances.filter((each) => withoutSurname(each.name) === withoutSurname(name));
    return namesakes.length > 1 ? name : withoutSurname(name);
  }
</script>

<div class="chances">
  {#each chances as { characterId, name, chance, roll } (characterId)}
    {const attempt = $derived(attempts.find((each) => each.characterId === characterId))}
    <div>
      <button
        type="button"
        disabled={!onroll}
        title={dotted([name, roll])}
        onclick={() => onroll?.(characterId)}
      >
        <span class="visually-hidden">{onroll ? 'Roll for' : ''} {name}</span>
        <span class="muted ellipsis" aria-hidden="true">{shortName(name)}</span><b>
          {chance === null ? '–' : formatChance(chance)}
        </b>
        <span class="bar"><span style:width="{(chance ?? 0) * 100}%"></span></span>
      </button>
      {#if attempt}
        <small class={attempt.passed && chance !== null ? 'good' : 'bad'} title={attempt.story.join('\n')}>
          {dotted([chance !== null && (attempt.passed ? 'passed' : 'failed'), ...attempt.effects])}
        </small>
      {/if}
    </div>
  {:else}
    <span class="muted">Nobody attends yet.</span>
  {/each}
</div>

<style>
  .chances {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(78px, 1fr));
    gap: 2px;
    min-width: 0;
  }
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1px 4px;
    width: 100%;
    padding: 1px 4px 4px;
    border: 0;
    font-size: 13px;
    font-weight: 400;
    text-align: left;
  }
  button:disabled {
    opacity: 1;
  }
  .bar {
    grid-column: 1 / -1;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  small {
    display: block;
    padding: 0 4px;
    line-height: 1.2;
  }
</style>
