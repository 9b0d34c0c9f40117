<!-- @component Dice as they fell. The Wild Die is filled, and a dropped die struck out. -->
<script lang="ts">
  import { signed } from '#shared/dice/code.ts';
  import type { Face } from '#shared/dice/roll.ts';

  const { faces, pips = 0 }: { faces: readonly Face[]; pips?: number } = $props();

  const ROLES = { wild: 'Wild Die', point: 'Point die', fate: 'Fate die' };
</script>

<span class="faces">
  {#each faces as { value, sides, role, state }, index (index)}
    {const name = $derived(`${role ? ROLES[role] : `d${sides}`}${state === 'dropped' ? ', dropped' : ''}`)}
    <span class={['face', role, state]} title={name}>
      {role === 'fate' && value ? signed(value) : value}<span class="visually-hidden"> ({name}) </span>
    </span>
  {/each}
  {#if pips !== 0}<span class="muted">{signed(pips)}</span>{/if}
</span>

<style>
  .faces {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
  }
  .face {
    position: relative;
    min-width: 24px;
    padding: 0 3px;
    border: 1px solid var(--ink);
    border-radius: 5px;
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }
  .wild {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .point {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .idle,
  .dropped:not(.wild) {
    border-color: var(--line);
    color: var(--muted);
    font-weight: 400;
  }
  .dropped {
    text-decoration: line-through;
  }
</style>
