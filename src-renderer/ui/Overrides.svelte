<!-- @component The rule checks that the GM overrode for one record. -->
<script lang="ts">
  import { Flag } from 'lucide';
  import { live } from '../api/live.svelte.ts';
  import { dayText } from './format.ts';
  import Icon from './Icon.svelte';

  const { subjectId }: { subjectId: number } = $props();

  const overrides = live('overrides/list', () => ({ subjectId }));
</script>

{#each overrides.value ?? [] as { id, problem, reason, date } (id)}
  <p class="notice"><Icon of={Flag} size={13} /> <b>Overridden on {dayText(date)}: {reason}.</b> {problem}</p>
{/each}
