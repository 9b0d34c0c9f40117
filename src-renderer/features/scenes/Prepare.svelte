<!-- @component A session's scenes: the plan before it starts, and a checklist once it has. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import EncounterCard from '../encounters/EncounterCard.svelte';
  import { logLine } from '../sessions/log-line.ts';
  import type { ShownSession } from '../sessions/session.ts';
  import SceneCard from './SceneCard.svelte';

  const { session }: { session: ShownSession } = $props();

  const query = live('scenes/plan', () => ({ sessionId: session.id }));
  const ends = live('scenes/looseEnds', () => ({ sessionId: session.id }));
  let freshId = $state<number>();
  const line = logLine(() => session.id);

  async function add(): Promise<void> {
    freshId = (await run('scenes/create', { sessionId: session.id }, { quiet: true }))?.id;
  }
</script>

<Loaded {query}>
  {#snippet children(plan)}
    {#if session.state === 'open' && plan.length > 0}
      {const wanted = $derived(plan.filter(({ state }) => state !== 'dismissed'))}
      <form class="row" onsubmit={() => line.enter()}>
        <b>{wanted.filter(({ state }) => state === 'played').length} of {wanted.length} played</b>
        <input
          class="grow"
          aria-label="Log line"
          placeholder="Write a line in the log"
          required
          bind:value={line.form.text}
        /><DraftMark of={line.form} />
      </form>
    {/if}
    {#each plan as scene, index (scene.id)}
      <SceneCard {session} {scene} {index} last={index === plan.length - 1} fresh={scene.id === freshId} />
    {/each}
    {#if plan.length > 0}
      <div><button class="quiet" onclick={add}>+ Add a scene</button></div>
    {:else}
      <Empty
        title="No scenes yet"
        text="A scene holds what you read aloud, your notes, checks with everyone’s chances, and any fights, tables, clocks and handouts."
      >
        <button class="primary" onclick={add}>Add a scene</button>
        <a class="button" href="#/adventures">Ready-made adventures</a>
      </Empty>
    {/if}
    {#each ends.value?.encounterIds ?? [] as id, index (id)}
      {#if index === 0}<p class="muted">Also planned for this session, in no scene:</p>{/if}
      <EncounterCard {id} />
    {/each}
  {/snippet}
</Loaded>
