<!-- @component Chooses one vehicle's loadout for one mission. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';

  interface Props {
    vehicleId: number;
    missionId: number;
    label: string;
    planned: { id: number; name: string } | null;
    saved: { id: number; name: string }[];
  }
  const { vehicleId, missionId, label, planned, saved }: Props = $props();

  const text = $derived(planned?.name ?? 'Choose');
</script>

<Menu
  small
  label="{label}: {text}"
  {text}
  items={[
    ...saved.map(({ id, name }) => ({
      label: name,
      run: () => run('loadouts/plan', { vehicleId, missionId, loadoutId: id }),
    })),
    { label: 'What is fitted now', run: () => run('loadouts/plan', { vehicleId, missionId }) },
    planned !== null && { label: 'Clear', run: () => run('loadouts/delete', { id: planned.id }) },
  ]}
/>
