<!-- @component A check: its button rolls for everyone, and each chance rolls for one. -->
<script lang="ts">
  import { dotted } from '#shared/wording.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import Chances from './Chances.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import RealRollDialog from './RealRollDialog.svelte';
  import type { ShownCheck } from './scene.ts';

  const { check, sessionId }: { check: ShownCheck; sessionId: number } = $props();

  const id = $derived(check.id);
  let dialog = $state<'edit' | 'real' | null>(null);

  const roll = (characterId?: number) => run('scenes/rollCheck', { id, characterId, anyway: true });
  const save = (text: string) => run('scenes/editCheck', { id, text });
  const onclose = () => (dialog = null);
</script>

<div class="check" role="group" aria-label={check.text}>
  <button class="roll" title="Roll for everyone" disabled={check.problem !== null} onclick={() => roll()}>
    <span>{dotted([check.label, check.purpose])}</span>
    {#if check.onFailure.length > 0}<small class="muted">else {check.onFailure.join(', else ')}</small>{/if}
  </button>
  {#if check.problem}
    <p class="notice bad">{check.problem}</p>
  {:else}
    <Chances chances={check.chances} attempts={check.attempts} onroll={roll} />
  {/if}
  <Menu
    small
    label="More for {check.label}"
    items={[
      { label: 'Edit', run: () => (dialog = 'edit') },
      check.chances.some(({ chance }) => chance !== null) && {
        label: 'Enter real dice',
        run: () => (dialog = 'real'),
      },
      check.attempts.length > 0 && { label: 'Clear the results', run: () => save(check.text) },
      { label: 'Delete', danger: true, run: () => run('scenes/deleteCheck', { id }) },
    ]}
  />
</div>
{#if dialog === 'edit'}
  <CheckDialog {sessionId} ownerId={check.id} text={check.text} {save} {onclose} />
{:else if dialog === 'real'}
  <RealRollDialog {check} {onclose} />
{/if}

<style>
  .check {
    display: grid;
    grid-template-columns: minmax(150px, 28%) minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .roll {
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding-inline: 9px;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
  }
  small {
    font-weight: 400;
  }
</style>
