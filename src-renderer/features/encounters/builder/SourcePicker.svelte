<!-- @component Everyone and everything that could take part, in one list. -->
<script lang="ts">
  import type { Source } from '#shared/content/encounters.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import type { Options } from '../encounter.ts';

  interface Props {
    label: string;
    options: Options;
    onpick: (who: Source, name: string) => unknown;
  }
  const { label, options, onpick }: Props = $props();

  function library(personId: string | null, modelId: string | null): Source {
    return { from: 'library', personId, modelId, count: 1, name: '', choices: {}, fittings: [], crew: [] };
  }

  const entries = $derived<{ heading: string; name: string; who: Source }[]>([
    {
      heading: 'The party',
      name: 'Everyone at the table',
      who: { from: 'party', mounted: true, followers: false },
    },
    ...options.people.map(({ id, name, group }) => ({
      heading: `Library · ${group}`,
      name,
      who: library(id, null),
    })),
    ...options.models.map(({ id, name, group, crewed }) => ({
      heading: `Library · ${group}`,
      name,
      who: library(crewed ? null : options.pilotId, id),
    })),
    ...options.characters.map(({ id, name, kind }) => ({
      heading: kind === 'pc' ? 'Player characters' : 'NPCs',
      name,
      who: { from: 'character', id, mounted: false } as const,
    })),
    ...options.vehicles.map(({ id, name }) => ({
      heading: 'Vehicles, with their pilots',
      name,
      who: { from: 'vehicle', id, crewFights: false } as const,
    })),
  ]);

  function pick(select: HTMLSelectElement): void {
    const entry = entries[Number(select.value)];
    select.value = '';
    if (entry) onpick(entry.who, entry.name);
  }
</script>

<select aria-label={label} onchange={({ currentTarget }) => pick(currentTarget)}>
  <option value="" disabled selected>{label}…</option>
  <LongOptions items={entries.map(({ heading, name }, id) => ({ id, heading, name }))} />
</select>

<style>
  select {
    width: 18em;
  }
</style>
