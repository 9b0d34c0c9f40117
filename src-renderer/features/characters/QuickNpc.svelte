<script lang="ts">
  import { z } from 'zod';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const choices = live('characters/quickNpcChoices');
  const pair = z.tuple([z.string(), z.string()]).default(['', '']);
  const form = draft(
    () => ['quick-npc'],
    () => ({
      name: '',
      count: 1,
      templateId: z.string().nullable().default(null),
      groupName: '',
      best: pair,
      fair: pair,
    }),
  );

  async function rollUp(): Promise<void> {
    const name = form.name.trim() || undefined;
    const [best, fair] = [form.best.filter(Boolean), form.fair.filter(Boolean)];
    const made = await spend(form, run('characters/quickNpc', { ...form, name, best, fair }));
    if (!made) return;
    onclose();
    go(`#/characters/${made.ids.length === 1 ? made.ids[0] : 'npcs'}`);
  }
</script>

<Dialog draft={form} title="Quick NPC" confirm="Roll up" onsubmit={rollUp} {onclose}>
  <p class="muted">The campaign’s dice choose whatever you leave open.</p>
  <div class="grid" style:--column="180px">
    <label class="field"><span>Name</span><input placeholder="Any" bind:value={form.name} /></label>
    <label class="field">
      <span>How many</span><input type="number" required min="1" max="100" bind:value={form.count} />
    </label>
    <label class="field">
      <span>Template</span>
      <select bind:value={form.templateId}>
        <option value={null}>The game’s usual NPC</option>
        {#each choices.value?.templates ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="field"><span>Group</span><input placeholder="None" bind:value={form.groupName} /></label>
    {#each [['best', 'Best at'], ['fair', 'Fair at']] as const as [level, label] (level)}
      {#each [0, 1] as index (index)}
        <label class="field">
          <span>{index === 0 ? label : `Also ${label.toLowerCase()}`}</span>
          <select bind:value={form[level][index]}>
            <option value="">Any</option>
            {#each choices.value?.ratings ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    {/each}
  </div>
</Dialog>
