<!-- @component What the players see. It fills its box, and its type grows with it. -->
<script lang="ts">
  import type { Showing } from '#main/campaign/player-screen/showing.ts';
  import { host } from '#renderer/host/index.ts';
  import Markdown from '#renderer/ui/markdown/Markdown.svelte';
  import Faces from '../dice/Faces.svelte';
  import MapView from '../notebook/MapView.svelte';
  import ShownFight from './ShownFight.svelte';

  const { showing }: { showing: Showing | null } = $props();

  const urlOf = (hash: string): string => host.urlOf({ name: 'playerScreen/viewPicture', input: { hash } });
</script>

<div class="screen">
  <!-- It takes the focus, so that the arrow keys scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack showing" tabindex="0">
    {#if !showing}
      <h1 class="muted centred">Muster</h1>
    {:else if showing.kind === 'picture'}
      <img src={urlOf(showing.hash)} alt="" />
    {:else if showing.kind === 'fight'}
      <ShownFight fight={showing.view} />
    {:else if showing.kind === 'clock'}
      {const { name, filled, segments } = $derived(showing.view)}
      <h1 class="centred">{name}</h1>
      <div
        class="clock"
        role="img"
        aria-label="{filled} of {segments}"
        style:--filled={filled}
        style:--segments={segments}
      ></div>
      <p class="centred">{filled} of {segments}</p>
    {:else if showing.kind === 'roll'}
      {const { title, faces, pips, figure, outcome } = $derived(showing.view)}
      <h1 class="centred">{title}</h1>
      <p class="centred faces"><Faces {faces} {pips} /></p>
      <p class={['centred score', { good: outcome === 'success', bad: outcome === 'failure' }]}>{figure}</p>
      <p class="centred">{outcome}</p>
    {:else if showing.kind === 'scene'}
      <article><Markdown prose={showing.view.readAloud} links={false} {urlOf} /></article>
    {:else if showing.kind === 'character'}
      {const { name, portrait, story } = $derived(showing.view)}
      <h1 class="centred">{name}</h1>
      {#if portrait}<img class="portrait" src={urlOf(portrait)} alt="" />{/if}
      <article><Markdown prose={story} links={false} {urlOf} /></article>
    {:else if showing.view.kind === 'map' && showing.view.picture}
      <MapView src={urlOf(showing.view.picture)} pins={showing.view.pins} />
    {:else}
      {const { name, byline, stamp, picture, body } = $derived(showing.view)}
      <article class="stack">
        <h1>
          {name}
          {#if stamp}<span class="stamp bad">{stamp}</span>{/if}
        </h1>
        {#if byline}<p class="muted">{byline}</p>{/if}
        {#if picture}<img class="portrait" src={urlOf(picture)} alt="" />{/if}
        <Markdown prose={body} links={false} {urlOf} />
      </article>
    {/if}
  </div>
</div>

<style>
  .screen {
    height: 100%;
    background: var(--page);
    container-type: size;
  }
  .showing {
    --map-height: 94cqh;
    --board-height: 68cqh;
    height: 100%;
    justify-content: safe center;
    gap: 0.6em;
    padding: 3cqh;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: min(3.6cqh, 2.4cqw);
  }
  h1 {
    font-size: 2.2em;
  }
  article {
    width: min(100%, 42em);
    margin-inline: auto;
  }
  img {
    height: 100%;
    object-fit: contain;
  }
  .portrait {
    height: 50cqh;
  }
  .showing :global(thead th) {
    font-size: 0.75em;
  }
  .showing :global(.pin .label) {
    max-width: 16em;
    font-size: 0.7em;
  }
  .centred {
    text-align: center;
  }
  .stamp {
    padding: 0 0.4em;
    border: 0.1em solid;
    font-size: 0.55em;
    text-transform: uppercase;
    vertical-align: middle;
  }
  .faces {
    font-size: 14px;
    zoom: 3;
  }
  .score {
    font: 600 8em/1 var(--display);
  }
  .clock {
    --step: calc(1turn / var(--segments));
    flex: none;
    align-self: center;
    height: 62cqh;
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      repeating-conic-gradient(from -0.6deg, var(--page) 0 1.2deg, transparent 1.2deg var(--step)),
      conic-gradient(var(--accent) calc(var(--step) * var(--filled)), var(--line) 0);
    mask: radial-gradient(closest-side, transparent 40%, #000 40.5%);
  }
</style>
