<script lang="ts">
  import { spreadTokens, type Board } from '#shared/board.ts';
  import { followArrow } from './arrow-keys.ts';
  import './board.css';
  import BoardKey from './BoardKey.svelte';
  import type { Choosable, Clicked } from './picking.ts';
  import PointCursor from './PointCursor.svelte';
  import TokenShape from './TokenShape.svelte';

  interface Props {
    board: Board;
    acting?: number | null;
    /** Left out, the board is only looked at. */
    choosable?: Choosable;
    /** What the answer now in the form points at. */
    chosen?: Clicked;
    onpick?: (clicked: Clicked) => void;
  }

  const { board, acting = null, choosable, chosen = {}, onpick }: Props = $props();

  const type = $derived(Math.max(board.width, board.height * 1.2) / 44);
  const margin = $derived(board.ruler ? type * 1.8 : type * 0.2);
  const tokens = $derived(spreadTokens(board));
  const places = $derived(board.places.filter(({ id }) => choosable?.places.has(id)));
  const figures = $derived(tokens.filter(({ who }) => who !== null && choosable?.figures.has(who)));
  let svg = $state<SVGSVGElement>();

  function click(event: MouseEvent, figure?: number): void {
    event.stopPropagation();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
    const under = places.findLast(
      ({ x, y, width, height }) =>
        point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
    onpick?.({ figure, place: under?.id, point });
  }

  /** After a click, Enter still means "Do it". */
  function leaveFocus(event: MouseEvent): void {
    event.preventDefault();
  }

  function press(event: KeyboardEvent, clicked: Clicked): void {
    if (svg) followArrow(event, svg);
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    onpick?.(clicked);
  }
</script>

<figure class="board">
  {#if board.places.length > 0}
    <svg
      bind:this={svg}
      role="group"
      aria-label="Board"
      class={['map', { anywhere: choosable?.anywhere, everywhere: places.length === board.places.length }]}
      viewBox="{-margin} {-margin} {board.width + 2 * margin} {board.height + margin + type * 0.2}"
      font-size={type}
    >
      <g role="presentation" onmousedown={leaveFocus} onclick={(event) => click(event)}>
        {#each board.ruler?.columns ?? [] as label, at (at)}
          <text
            class="faint"
            x={((at + 0.5) * board.width) / (board.ruler?.columns.length ?? 1)}
            y={-type * 0.8}
          >
            {label}
          </text>
        {/each}
        {#each board.ruler?.rows ?? [] as label, at (at)}
          <text class="faint" x={-type} y={((at + 0.5) * board.height) / (board.ruler?.rows.length ?? 1)}>
            {label}
          </text>
        {/each}
        {#each board.places as { id, name, ground, shaded, x, y, width, height } (id)}
          <g class={['place', ground, { shaded }]} style:--ground="var(--{ground})">
            <title>{name}</title><rect {x} {y} {width} {height} />
          </g>
        {/each}
        {#if board.reach}
          <svg width={board.width} height={board.height}>
            <circle class="reach" cx={board.reach.x} cy={board.reach.y} r={board.reach.radius} />
          </svg>
        {/if}
        {#each board.places as { id, label, note, x, y, width, height } (id)}
          {#if label}<text x={x + width / 2} y={y + type * 0.8} font-weight="600">{label}</text>{/if}
          {#if note}<text class="faint" x={x + width / 2} y={y + height - type * 0.7} font-size={type * 0.85}>
              {note}
            </text>{/if}
        {/each}
        {#each board.lines as { look, ...ends }, at (at)}<line class={look} {...ends} />{/each}
        {#each places as { id, name, x, y, width, height }, at (id)}
          <rect
            class={['choose', { chosen: id === chosen.place }]}
            role="button"
            aria-label={name}
            tabindex={at === 0 ? 0 : -1}
            {x}
            {y}
            {width}
            {height}
            onkeydown={(event) => press(event, { place: id })}
          >
            <title>{name}</title>
          </rect>
        {/each}
        {#each tokens as token, at (at)}
          <g transform="translate({token.x} {token.y}) scale({token.size})">
            <title>{token.name}</title>
            <TokenShape {...token} acting={token.who !== null && token.who === acting} />
          </g>
        {/each}
        {#each board.markers as { label, countdown, x, y, width, height }, at (at)}
          <g class="marker">
            <rect {x} {y} {width} {height} />
            <text x={x + width / 2} y={y + height - type * 0.7} font-size={type * 0.9}>
              {label}{countdown === null ? '' : ` in ${countdown}`}
            </text>
          </g>
        {/each}
      </g>
      {#each figures as { who, name, x, y, size }, at (who)}
        {const figure = $derived(who ?? undefined)}
        <circle
          class={['choose', { chosen: who === chosen.figure }]}
          role="button"
          aria-label={name}
          tabindex={at === 0 ? 0 : -1}
          cx={x}
          cy={y}
          r={size * 0.62}
          onmousedown={leaveFocus}
          onclick={(event) => click(event, figure)}
          onkeydown={(event) => press(event, { figure })}
        >
          <title>{name}</title>
        </circle>
      {/each}
      {#if choosable?.anywhere}
        <PointCursor
          {board}
          chosen={chosen.point}
          radius={type / 2}
          onkeydown={(event, point) => press(event, { point })}
        />
      {/if}
    </svg>
  {/if}
  {#if board.facts.length > 0}
    <dl class="facts">
      {#each board.facts as { name, text, urgent }, at (at)}
        <div class={{ urgent }}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if board.places.length > 0}<BoardKey {board} />{/if}
</figure>
