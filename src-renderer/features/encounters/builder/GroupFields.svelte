<!-- @component How many come, in what, when and where. It goes in a `.row.fields`. -->
<script lang="ts">
  import type { EncounterGroup } from '#shared/content/encounters.ts';
  import { FIGURE_LIMIT } from '#shared/fight.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import type { Options } from '../encounter.ts';
  import Fields from '../Fields.svelte';
  import NumberField from '../NumberField.svelte';

  interface Props {
    group: EncounterGroup;
    options: Options;
    save: (group: EncounterGroup) => Edit;
  }
  const { group, options, save }: Props = $props();

  const open = campaign();

  const who = $derived(group.who);
  const FLAGS = { mounted: 'In own vehicle', followers: 'With followers', crewFights: 'Crew as figures' };
  const flags = $derived(
    Object.entries(FLAGS)
      .filter(([id]) => id in who && (id !== 'mounted' || options.vehicles.length > 0))
      .map(([id, name]) => ({ kind: 'flag' as const, id, name, value: Reflect.get(who, id) === true })),
  );

  function saveWho(changes: object): Edit {
    return save({ ...group, who: { ...who, ...changes } });
  }
</script>

{#if who.from === 'library'}
  <NumberField
    label="How many"
    value={who.count}
    min={1}
    max={FIGURE_LIMIT}
    save={(count) => saveWho({ count })}
  />
  <label class="field">
    <span>Called</span>
    <InPlace size={9} value={who.name} save={(name) => saveWho({ name })} />
  </label>
  {#if who.modelId !== null}
    <label class="field short">
      <span>At the controls</span>
      <select
        aria-label="At the controls"
        bind:value={() => who.personId, (personId) => apply(saveWho({ personId }))}
      >
        <option value={null}>Nobody special</option>
        {#each options.people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
{/if}
<NumberField
  label="Enters in {open.about.roundWord}"
  value={group.arrives}
  min={1}
  max={1000}
  save={(arrives) => save({ ...group, arrives })}
/>
<NumberField
  label="Breaks at"
  hint="Their side will not break until this group has lost this many."
  value={group.breaksAfter}
  min={0}
  max={FIGURE_LIMIT}
  save={(breaksAfter) => save({ ...group, breaksAfter })}
/>
<Fields fields={options.groupFields} values={group.values} save={(values) => save({ ...group, values })} />
<Fields fields={flags} values={{}} save={saveWho} />

<style>
  .short {
    max-width: 10em;
  }
</style>
