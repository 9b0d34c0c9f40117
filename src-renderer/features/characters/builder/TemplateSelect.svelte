<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  interface Props {
    kind: 'pc' | 'npc';
    value: string | null;
    onchange: (templateId: string | null) => unknown;
  }
  const { kind, value, onchange }: Props = $props();

  const compared = live('characters/templates');
  const templates = $derived(
    compared.value?.templates.filter(({ id, kinds }) => id === value || kinds.includes(kind)) ?? [],
  );
</script>

{#if templates.length > 0}
  <label class="field">
    <span>Template</span>
    <select value={value ?? ''} onchange={({ currentTarget }) => onchange(currentTarget.value || null)}>
      <option value="">Choose later</option>
      {#each templates as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
