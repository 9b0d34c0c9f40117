<!-- @component One scene. Once it is played or dismissed it folds down to its heading. -->
<script lang="ts">
  import { ChevronDown, ChevronRight } from 'lucide';
  import { sceneName } from '#shared/scenes.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import type { ShownSession } from '../sessions/session.ts';
  import ShowButton from '../player-screen/ShowButton.svelte';
  import AddPart from './AddPart.svelte';
  import { editScene, type ShownScene } from './scene.ts';
  import SceneBody from './SceneBody.svelte';

  interface Props {
    session: ShownSession;
    scene: ShownScene;
    index: number;
    last: boolean;
    /** Just added, so its title takes the cursor. */
    fresh: boolean;
  }
  const { session, scene, index, last, fresh }: Props = $props();

  const id = $derived(scene.id);
  const sceneState = $derived(scene.state);
  const name = $derived(sceneName(scene));
  const sought = $derived(route.query.get('scene') === String(id));
  const isLeft = $derived(session.state === 'played' && sceneState === 'planned');
  let open = $derived(sought || fresh || (sceneState === 'planned' && !isLeft));
  let card: HTMLElement;

  $effect(() => {
    if (sought) card.scrollIntoView();
    if (fresh) card.querySelector<HTMLElement>('h2 input')?.focus();
  });

  const setState = (state: ShownScene['state']) =>
    run('scenes/setState', { id, state, sessionId: session.id });
  const move = (to: number, sessionId = session.id) => run('scenes/move', { id, to, sessionId });
</script>

<section bind:this={card} aria-label={name} class={[sceneState, { alternative: scene.path }]}>
  <header class="row">
    {#if session.state !== 'planned' && sceneState !== 'dismissed'}
      <input
        type="checkbox"
        aria-label="Played {name}"
        bind:checked={() => sceneState === 'played', (played) => setState(played ? 'played' : 'planned')}
      />
    {/if}
    <h2>
      {scene.number} ·
      <TextField
        inline
        label="Scene title"
        placeholder="Name the scene"
        value={scene.title}
        save={saveField('scenes/edit', id, 'title')}
      />
    </h2>
    {#if scene.path}
      <span class="accent nowrap" title="Neighbouring scenes on different paths are alternatives">
        Path: <TextField
          inline
          whole
          label="Path"
          value={scene.path}
          save={saveField('scenes/edit', id, 'path')}
        />
      </span>
    {/if}
    {#if scene.carriedFrom !== null}<span class="pill accent">from session {scene.carriedFrom}</span>{/if}
    {#if isLeft}<span class="pill">not played: carries over</span>{/if}
    {#if sceneState === 'dismissed'}<span class="pill">dismissed</span>{/if}
    {#if scene.shared}<span class="pill">shared</span>{/if}
    <span class="grow"></span>
    {#if sceneState === 'dismissed'}
      <button class="small" onclick={() => setState('planned')}>Bring back</button>
    {/if}
    {#if open && scene.readAloud}<ShowButton icon shown={{ kind: 'scene', id }} />{/if}
    {#if open}<AddPart {scene} sessionId={session.id} />{/if}
    <Menu
      small
      label="More for {name}"
      items={[
        index > 0 && { label: 'Move up', run: () => move(index - 1) },
        !last && { label: 'Move down', run: () => move(index + 1) },
        session.nextId !== null &&
          sceneState === 'planned' && {
            label: `Move to session ${session.number + 1}`,
            run: () => move(0, session.nextId ?? session.id),
          },
        { label: 'Add an alternative', run: () => run('scenes/addAlternative', { id }) },
        scene.path
          ? { label: `Take the path “${scene.path}”`, run: () => run('scenes/takePath', { id }) }
          : { label: 'Put on a path', run: () => editScene(scene, { path: 'One way' }) },
        {
          label: scene.shared ? 'Keep from the players' : 'Share its title and read-aloud text',
          run: () => editScene(scene, { shared: !scene.shared }),
        },
        sceneState === 'planned' && { label: 'Dismiss', run: () => setState('dismissed') },
        { label: 'Delete', danger: true, run: () => run('scenes/delete', { id }) },
      ]}
    />
    <button class="small quiet" aria-label="Show {name}" aria-expanded={open} onclick={() => (open = !open)}>
      {#if open}<Icon of={ChevronDown} />{:else}<Icon of={ChevronRight} />{/if}
    </button>
  </header>
  {#if open}<SceneBody {scene} sessionId={session.id} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 7px 12px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .alternative {
    margin-left: 18px;
  }
  .dismissed {
    border-style: dashed;
    background: none;
  }
  :is(.played, .dismissed) h2 {
    color: var(--muted);
  }
  h2 {
    max-width: 100%;
  }
  h2 :global(input) {
    letter-spacing: inherit;
    text-transform: inherit;
  }
</style>
