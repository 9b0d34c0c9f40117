<!-- @component Chooses the difficulty that chances are shown against, on every screen. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import DifficultyField from './DifficultyField.svelte';

  const rules = live('dice/rules');
</script>

{#if rules.value && rules.value.scores !== 'margin'}
  <DifficultyField
    label="Chances against"
    named={rules.value.difficulties}
    value={tray.difficulty ?? rules.value.usualDifficulty}
    onchange={(difficulty) => (tray.difficulty = difficulty ?? undefined)}
  />
{/if}
