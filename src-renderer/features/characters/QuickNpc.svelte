<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const choices = live('characters/quickNpcChoices');
  const request = $state({ name: '', count: 1, templateId: null as string | null, groupName: '' });
  const picks = $state({ best: ['', ''], fair: ['', ''] });

  async function rollUp(): Promise<void> {
    const name = request.name.trim() || undefined;
    const [best, fair] = [picks.best.filter(Boolean), picks.fair.filter(Boolean)];
    const made = await run('characters/quickNpc', { ...request, name, best, fair });
    if (!made) return;
    onclose();
    go(`#/characters/${made.ids.length === 1 ? made.ids[0] : 'npcs'}`);
  }
</script>

<Dialog title="Quick NPC" confirm="Roll up" onsubmit={rollUp} {onclose}>
  <p class="muted">The campaign’s dice choose whatever you leave open.</p>
  <div class="grid" style:--column="180px">
    <label class="field"><span>Name</span><input placeholder="Any" bind:value={request.name} /></label>
    <label class="field">
      <span>How many</span><input type="number" required min="1" max="100" bind:value={request.count} />
    </label>
    <label class="field">
      <span>Template</span>
      <select bind:value={request.templateId}>
        <option value={null}>The game’s usual NPC</option>
        {#each choices.value?.templates ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="field"><span>Group</span><input placeholder="None" bind:value={request.groupName} /></label>
    {#each [['best', 'Best at'], ['fair', 'Fair at']] as const as [level, label] (level)}
      {#each [0, 1] as index (index)}
        <label class="field">
          <span>{index === 0 ? label : `Also ${label.toLowerCase()}`}</span>
          <select bind:value={picks[level][index]}>
            <option value="">Any</option>
            {#each choices.value?.ratings ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    {/each}
  </div>
</Dialog>
