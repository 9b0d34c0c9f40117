<!-- @component The menu that adds to a scene, with its dialogs. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import PartDialog from './PartDialog.svelte';
  import RewardDialog from './RewardDialog.svelte';
  import type { PartField, ShownScene } from './scene.ts';

  const { scene, sessionId }: { scene: ShownScene; sessionId: number } = $props();

  const parts: { field: PartField; label: string; noun: string }[] = [
    { field: 'encounterIds', label: 'Encounter', noun: 'an encounter' },
    { field: 'castIds', label: 'Cast', noun: 'to the cast' },
    { field: 'tableIds', label: 'Table', noun: 'a table' },
    { field: 'clockIds', label: 'Clock', noun: 'a clock' },
    { field: 'handoutIds', label: 'Handout', noun: 'a handout' },
  ];
  let adding = $state.raw<(typeof parts)[number] | 'check' | 'reward' | null>(null);

  const onclose = () => (adding = null);
</script>

<Menu
  small
  text="Add"
  items={[
    { label: 'Check', run: () => (adding = 'check') },
    ...parts.map((part) => ({ label: part.label, run: () => (adding = part) })),
    { label: 'Reward', run: () => (adding = 'reward') },
  ]}
/>
{#if adding === 'check'}
  <CheckDialog
    {sessionId}
    ownerId={scene.id}
    save={(text) => run('scenes/addCheck', { sceneId: scene.id, text })}
    {onclose}
  />
{:else if adding === 'reward'}
  <RewardDialog {scene} {onclose} />
{:else if adding}
  <PartDialog {scene} {sessionId} field={adding.field} noun={adding.noun} {onclose} />
{/if}
