<script lang="ts">
  import { X } from 'lucide';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import RiderSelect from './RiderSelect.svelte';
  import type { VehicleView } from './vehicle.ts';

  const { vehicle }: { vehicle: VehicleView } = $props();

  const id = $derived(vehicle.id);
  const free = $derived(
    vehicle.posts.reduce(
      (sum, { templateId, places, members }) => sum + (templateId ? Math.max(0, places - members.length) : 0),
      0,
    ),
  );

  async function build(post: string, title: string): Promise<void> {
    const name = await askForText({
      key: ['crew', id, post],
      title,
      label: 'Name',
      confirm: 'Start building',
    });
    const draft = name && (await run('vehicles/draftCrew', { id, post, name }));
    if (draft) go(`#/characters/${draft.id}`);
  }
</script>

{#if free > 0}
  <div class="row">
    <button class="primary" onclick={() => run('vehicles/generateCrew', { id })}>
      Generate the crew ({free})
    </button>
    <span class="muted">
      {vehicle.pilot
        ? `Each is built on the budget for their post, and follows ${vehicle.pilot.name}.`
        : 'Choose a pilot first if their advantages should count towards the crew’s budgets.'}
    </span>
  </div>
{/if}
{#each vehicle.posts as { id: post, name, places, templateId, members } (post)}
  <Card title={name}>
    {#snippet actions()}
      <span class={['pill', { bad: members.length > places }]}>{members.length} of {places}</span>
      {#if members.length < places}
        {#if templateId}
          <button class="small" onclick={() => run('vehicles/generateCrew', { id, post })}>Generate</button>
          <button class="small" onclick={() => build(post, name)}>Build by hand</button>
        {/if}
        <RiderSelect
          label="Add to {name}"
          none="Add someone…"
          onpick={async (characterId) => characterId && run('vehicles/addCrew', { id, post, characterId })}
        />
      {/if}
    {/snippet}
    {#if members.length > 0}
      <ul class="lines">
        {#each members as member (member.id)}
          <li>
            <a class="ellipsis" href="#/characters/{member.id}">{member.name}</a>
            {#if member.draft}<span class="pill accent">draft</span>{/if}
            <small class="grow muted ellipsis" title={member.ratings}>{member.ratings}</small>
            <button
              class="small quiet"
              aria-label="Take {member.name} off"
              onclick={() => run('vehicles/removeCrew', { id, characterId: member.id })}
            >
              <Icon of={X} />
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </Card>
{/each}

<style>
  small {
    text-align: right;
  }
</style>
