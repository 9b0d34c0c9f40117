<script lang="ts">
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Overrides from '#renderer/ui/Overrides.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import Builder from './Builder.svelte';
  import Crew from './Crew.svelte';
  import Loadouts from './Loadouts.svelte';
  import RiderSelect from './RiderSelect.svelte';
  import { openMade, type VehicleView } from './vehicle.ts';
  import VehicleSheet from './VehicleSheet.svelte';

  const { id, tab = 'sheet' }: { id: number; tab?: string } = $props();

  const query = live('vehicles/get', () => ({ id }));

  function views({ posts, weaponColumns }: VehicleView): { id: string; label: string }[] {
    return [
      { id: 'sheet', label: 'Sheet' },
      { id: 'build', label: 'Build' },
      ...(posts.length > 0 ? [{ id: 'crew', label: 'Crew' }] : []),
      ...(weaponColumns.length > 0 ? [{ id: 'loadouts', label: 'Loadouts' }] : []),
      { id: 'notes', label: 'Notes' },
    ];
  }

  async function saveDesign(initial: string): Promise<void> {
    const name = await askForText({
      key: ['design', id],
      title: 'Save to the library',
      label: 'Name of the design',
      confirm: 'Save',
      initial,
    });
    if (name) await run('vehicles/saveDesign', { id, name });
  }

  async function remove(): Promise<void> {
    if ((await run('vehicles/delete', { id })) === null) go('#/vehicles');
  }
</script>

<Loaded {query}>
  {#snippet children(vehicle)}
    <Page>
      {#snippet title()}
        <TextField inline label="Name" value={vehicle.name} save={saveField('vehicles/edit', id, 'name')} />
      {/snippet}
      {#snippet subtitle()}{vehicle.design === vehicle.name
          ? 'Click the name to give it one of its own'
          : vehicle.design}{/snippet}
      {#snippet actions()}
        <label>
          {#if vehicle.pilot}
            <a href="#/characters/{vehicle.pilot.id}">{vehicle.pilotNoun}</a>
          {:else}{vehicle.pilotNoun}{/if}
          <RiderSelect
            label={vehicle.pilotNoun}
            none="Nobody"
            value={vehicle.pilot}
            onpick={(pilotId) => run('vehicles/setPilot', { id, pilotId })}
          />
        </label>
        <Menu
          label="More for this vehicle"
          items={[
            { label: 'Duplicate', run: () => openMade(run('vehicles/duplicate', { id })) },
            { label: 'Save to the library…', run: () => saveDesign(vehicle.name) },
            !vehicle.destroyed && { label: 'Mark as destroyed', run: () => run('vehicles/destroy', { id }) },
            { label: 'Delete', danger: true, run: remove },
          ]}
        />
        <a class="button" href="#/print/vehicles?ids={id}">Print sheet</a>
      {/snippet}
      {#snippet tabs()}<Tabs base="#/vehicles/{id}" tabs={views(vehicle)} current={tab} />{/snippet}

      {#if vehicle.destroyed}
        <div class="row notice bad">
          <b class="grow">{vehicle.name} is destroyed.</b>
          <button class="small" onclick={() => run('vehicles/repair', { id })}>Salvage and repair</button>
          <button class="small" onclick={() => openMade(run('vehicles/replace', { id }))}>
            Issue a replacement
          </button>
        </div>
      {/if}
      {#each vehicle.review.problems as problem (problem)}<p class="notice bad" role="status">
          {problem}
        </p>{/each}
      {#if tab === 'sheet' || tab === 'build'}
        {#each vehicle.warnings as warning (warning)}<p class="notice" role="status">{warning}</p>{/each}
      {/if}

      {#if tab === 'build'}
        <Builder {vehicle} />
      {:else if tab === 'crew'}
        <Crew {vehicle} />
      {:else if tab === 'loadouts'}
        <Loadouts vehicleId={id} />
      {:else if tab === 'notes'}
        <Card title="Notes, for your eyes only">
          <MarkdownEditor
            label="Notes"
            value={vehicle.notes}
            save={saveField('vehicles/edit', id, 'notes')}
          />
        </Card>
        <Backlinks kind="vehicle" {id} />
      {:else}
        <VehicleSheet {vehicle} />
      {/if}
      <Overrides subjectId={id} />
    </Page>
  {/snippet}
</Loaded>
