<script lang="ts">
  import type { AbsenceRule } from '#shared/awards.ts';
  import { run } from '#renderer/api/run.svelte.ts';

  const { rule }: { rule: AbsenceRule } = $props();
</script>

<label class="muted" title="For the whole campaign, from the next award on">
  Absentees get
  <select bind:value={() => rule, (rule) => run('awards/setAbsenceRule', { rule })}>
    <option value="nothing">nothing</option>
    <option value="half">half</option>
    <option value="full">a full share</option>
  </select>
</label>
