<!-- @component The rule checks that the GM overrode for one record. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { live } from '../api/live.svelte.ts';
  import { dayText } from './format.ts';

  const { subjectId }: { subjectId: number } = $props();

  const overrides = live('overrides/list', () => ({ subjectId }));
</script>

{#each overrides.value ?? [] as { id, problem, reason, date } (id)}
  <p class="notice"><Flag size={13} /> <b>Overridden on {dayText(date)}: {reason}.</b> {problem}</p>
{/each}
