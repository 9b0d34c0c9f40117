<!-- @component Previews whatever a `[[link]]` reaches, while one is pointed at or has the focus. One serves the window. -->
<script lang="ts">
  import { live } from '../../api/live.svelte.ts';
  import { pictureUrl } from '../pictures.ts';
  import Markdown from './Markdown.svelte';

  const DELAY_MILLISECONDS = 300;
  const [WIDTH, HEIGHT] = [340, 230];

  let shown = $state.raw<{ kind: string; id: string | number; box: DOMRect } | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const preview = live('links/preview', () => shown && { kind: shown.kind, id: shown.id });

  function close(): void {
    clearTimeout(timer);
    shown = null;
  }

  function point({ target }: Event): void {
    close();
    const link = target instanceof Element ? target.closest<HTMLElement>('a.wiki-link') : null;
    const { kind, id = '' } = link?.dataset ?? {};
    if (!link || !kind) return;
    timer = setTimeout(() => {
      shown = { kind, id: /^\d+$/.test(id) ? Number(id) : id, box: link.getBoundingClientRect() };
    }, DELAY_MILLISECONDS);
  }
</script>

<svelte:window
  onpointerover={point}
  onfocusin={point}
  onkeydown={close}
  onhashchange={close}
  onresize={close}
  onscrollcapture={close}
/>

{#if shown && preview.value}
  {const { name, noun, known, picture, opening } = $derived(preview.value)}
  {const { left, top, bottom } = $derived(shown.box)}
  <div
    role="tooltip"
    popover="manual"
    {@attach (card: HTMLElement) => card.showPopover()}
    style:width="{WIDTH}px"
    style:max-height="{HEIGHT}px"
    style:left="{Math.min(left, innerWidth - WIDTH - 12)}px"
    style:top={bottom + HEIGHT < innerHeight ? `${bottom + 6}px` : 'auto'}
    style:bottom={bottom + HEIGHT < innerHeight ? 'auto' : `${innerHeight - top + 6}px`}
  >
    {#if picture}<img src={pictureUrl(picture, 'thumbnail')} alt="" />{/if}
    <h3>{name}</h3>
    <p class="muted"><small>{noun} · {known ? 'players know of it' : 'not shared'}</small></p>
    <Markdown prose={opening} />
  </div>
{/if}

<style>
  div {
    margin: 0;
    padding: 10px 12px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    color: inherit;
    font-size: 13px;
    pointer-events: none;
  }
  img {
    float: right;
    width: 72px;
    height: 72px;
    margin: 0 0 4px 10px;
    border-radius: 6px;
    object-fit: cover;
  }
  p {
    margin-bottom: 4px;
  }
</style>
