<script lang="ts">
  import { X } from 'lucide';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import LoadoutPicker from './LoadoutPicker.svelte';

  const { vehicleId }: { vehicleId: number } = $props();

  const query = live('loadouts/list', () => ({ vehicleId }));

  async function save(): Promise<void> {
    const name = await askForText({
      key: ['loadout', vehicleId],
      title: 'Save this loadout',
      label: 'Name of the loadout',
      confirm: 'Save',
    });
    if (name) await run('loadouts/save', { vehicleId, name });
  }
</script>

<Loaded {query}>
  {#snippet children({ saved, missions })}
    <Card title="Saved loadouts">
      {#snippet actions()}<button class="small" onclick={save}>Save what is fitted</button>{/snippet}
      <ul class="lines">
        {#each saved as { id, name, text, fitted, problem } (id)}
          <li>
            <b>{name}</b>
            <span class="grow muted">{text} <span class="bad">{problem}</span></span>
            {#if fitted}
              <span class="pill accent">fitted</span>
            {:else}
              <button class="small" aria-label="Fit {name}" onclick={() => run('loadouts/fit', { id })}>
                Fit
              </button>
            {/if}
            <button
              class="small quiet"
              aria-label="Delete {name}"
              onclick={() => run('loadouts/delete', { id })}
            >
              <Icon of={X} />
            </button>
          </li>
        {:else}
          <li class="muted">Fit weapons in the Build tab, then save them here to swap back in a click.</li>
        {/each}
      </ul>
    </Card>
    <Card title="For each mission">
      {#if missions.length > 0}
        <LongList items={missions}>
          {#snippet children({ id, name, state, loadout })}
            <a href="#/missions/{id}"><b>{name}</b></a>
            <span class="pill">{state}</span>
            <span class="grow muted">
              {loadout?.text ?? 'Goes out with what is fitted.'}
              {#if state !== 'ended'}<span class="bad">{loadout?.problem}</span>{/if}
            </span>
            {#if state !== 'ended'}
              <LoadoutPicker
                {vehicleId}
                missionId={id}
                label="Loadout for {name}"
                planned={loadout}
                {saved}
              />
            {/if}
          {/snippet}
        </LongList>
        <small class="muted">A mission’s loadout is fitted when the mission starts.</small>
      {:else}
        <p class="muted">Plan a <a href="#/missions">mission</a>, then choose its loadout here.</p>
      {/if}
    </Card>
  {/snippet}
</Loaded>
