<script lang="ts">
  import type { Stack } from '#main/campaign/equipment/inventory.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { PARTY } from '#shared/ledger.ts';
  import ItemName from './ItemName.svelte';
  import StackDialog, { type StackAction } from './StackDialog.svelte';

  const { stack, clips }: { stack: Stack; clips: Stack[] } = $props();

  const { id, item, quantity, rounds } = $derived(stack);
  let action = $state<StackAction | null>(null);

  /** With only one in the stack, there is nothing to ask. */
  function remove(how: 'lost' | 'used' | 'recall'): void {
    if (quantity > 1) action = how;
    else void (how === 'recall' ? run('equipment/recall', { id }) : run('equipment/lose', { id, how }));
  }

  async function wear(box: HTMLInputElement): Promise<void> {
    if ((await run('equipment/wear', { id, worn: box.checked })) === undefined) box.checked = stack.worn;
  }
</script>

<li>
  <ItemName {item} remark={stack.note}>
    {#if quantity > 1}× {quantity}{/if}
    {#if stack.source === 'issued'}
      <span class="pill accent" title={stack.missionName && `For ${stack.missionName}`}>on loan</span>
    {/if}
  </ItemName>
  {#if item.wearable && stack.holderId !== PARTY}
    <label>
      <input
        type="checkbox"
        aria-label="{item.name} is worn"
        checked={stack.worn}
        onchange={({ currentTarget }) => wear(currentTarget)}
      /> Worn
    </label>
  {/if}
  {#if rounds}
    <button
      class="small quiet"
      title="Fire rounds from {item.name}"
      disabled={rounds.left === 0}
      onclick={() => (action = 'fire')}
    >
      <span class={{ accent: rounds.left < rounds.full }}>{rounds.left}/{rounds.full} rounds</span>
    </button>
  {/if}
  <Menu
    small
    label="More for {item.name}"
    items={[
      ...clips.map(
        (clip) =>
          stack.roundsSpent > 0 && {
            label: `Reload with a ${clip.item.name}`,
            run: () => run('equipment/reload', { id, fromId: clip.id }),
          },
      ),
      stack.roundsSpent > 0 && { label: 'Reload', run: () => run('equipment/reload', { id }) },
      { label: 'Hand over…', run: () => (action = 'handOver') },
      { label: 'Sell…', run: () => (action = 'sell') },
      { label: 'Note…', run: () => (action = 'note') },
      stack.source === 'issued' && { label: 'Recall', run: () => remove('recall') },
      { label: 'Use up', run: () => remove('used') },
      { label: 'Lose', danger: true, run: () => remove('lost') },
    ]}
  />
  {#if action}<StackDialog {stack} {action} onclose={() => (action = null)} />{/if}
</li>
