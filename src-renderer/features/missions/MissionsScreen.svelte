<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import MissionState from './MissionState.svelte';

  const missions = live('missions/list');
  let search = $state('');

  async function plan(): Promise<void> {
    const name = await askForText({
      key: ['mission'],
      title: 'Plan a mission',
      label: 'Name',
      confirm: 'Plan',
    });
    const mission = name && (await run('missions/create', { name }));
    if (mission) go(`#/missions/${mission.id}`);
  }
</script>

<Page title="Missions">
  {#snippet actions()}
    <input type="search" aria-label="Search the missions" placeholder="Search" bind:value={search} />
    <button class="primary" onclick={plan}>Plan a mission</button>
  {/snippet}
  {#if missions.value?.length}
    <Card>
      <LongList items={missions.value.filter(({ name, outcome }) => matches(search, name, outcome))}>
        {#snippet children({ id, name, state, outcome, first, last })}
          <a class="grow ellipsis" href="#/missions/{id}"><b>{name}</b></a>
          {#if first !== null}
            <span class="muted">{first === last ? `Session ${first}` : `Sessions ${first}–${last}`}</span>
          {/if}
          <MissionState {state} {outcome} />
        {/snippet}
      </LongList>
    </Card>
  {:else if missions.value}
    <Empty
      title="No missions yet"
      text="A mission spans one or more sessions. It holds its team, support, loadouts and issued kit, and ending it settles them all. Plan one to begin."
    />
  {/if}
</Page>

<style>
  a {
    text-decoration: none;
  }
</style>
