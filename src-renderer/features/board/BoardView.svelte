<script lang="ts">
  import { spreadTokens, type Board } from '#shared/board.ts';
  import { followArrow } from './arrow-keys.ts';
  import './board.css';
  import type { Choosable, Clicked } from './picking.ts';

  interface Props {
    board: Board;
    acting?: number | null;
    /** Left out, the board is only looked at. */
    choosable?: Choosable;
    onpick?: (clicked: Clicked) => void;
  }

  const { board, acting = null, choosable, onpick }: Props = $props();

  const type = $derived(Math.max(board.width, board.height * 1.4) / 44);
  const margin = $derived(board.ruler ? type * 1.5 : type * 0.2);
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

  function press(event: KeyboardEvent, clicked: Clicked): void {
    if (svg) followArrow(event, svg);
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    onpick?.(clicked);
  }
</script>

<figure class="board">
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
  {#if board.places.length > 0}
    <svg
      bind:this={svg}
      role="group"
      aria-label="Board"
      class={{ anywhere: choosable?.anywhere }}
      viewBox="{-margin} {-margin} {board.width + 2 * margin} {board.height + margin + type * 0.2}"
      font-size={type}
    >
      <g role="presentation" onclick={(event) => click(event)}>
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
          <text
            class="faint"
            x={-type * 0.8}
            y={((at + 0.5) * board.height) / (board.ruler?.rows.length ?? 1)}
          >
            {label}
          </text>
        {/each}
        {#each board.places as { id, name, ground, shaded, x, y, width, height } (id)}
          <g class={['place', ground, { shaded }]} style:--ground="var(--{ground})">
            <title>{name}</title><rect {x} {y} {width} {height} />
          </g>
        {/each}
        {#each board.places as { id, label, note, x, y, width, height } (id)}
          {#if label}<text x={x + width / 2} y={y + type * 0.8} font-weight="600">{label}</text>{/if}
          {#if note}<text class="faint" x={x + width / 2} y={y + height - type * 0.7} font-size={type * 0.85}>
              {note}
            </text>{/if}
        {/each}
        {#each board.lines as { look, ...ends }, at (at)}<line class={look} {...ends} />{/each}
        {#each places as { id, name, x, y, width, height }, at (id)}
          <rect
            class="choose"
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
        {#each tokens as { who, label, name, look, x, y, size, vehicle, count, out, hidden }, at (at)}
          <g
            class={['token', look, { out, hidden, acting: who !== null && who === acting }]}
            style:--side="var(--{look})"
            transform="translate({x} {y}) scale({size})"
          >
            <title>{name}</title>
            <rect x="-0.5" y="-0.5" width="1" height="1" rx={vehicle ? 0.12 : 0.5} />
            <text font-size={label.length > 2 ? 0.42 : 0.52}>{label}</text>
            {#if count}<text class="count" x="0.5" y="-0.45" font-size="0.55">{count}</text>{/if}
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
          class="choose"
          role="button"
          aria-label={name}
          tabindex={at === 0 ? 0 : -1}
          cx={x}
          cy={y}
          r={size * 0.56}
          onclick={(event) => click(event, figure)}
          onkeydown={(event) => press(event, { figure })}
        >
          <title>{name}</title>
        </circle>
      {/each}
    </svg>
    {#if board.legend.length > 0}
      <figcaption class="legend">
        {#each board.legend as { ground, name } (ground)}<span>
            <i style:--ground="var(--{ground})"></i>{name}
          </span>{/each}
      </figcaption>
    {/if}
  {/if}
</figure>
