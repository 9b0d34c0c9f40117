<!-- @component A line for each character, named at its end. Those who lag stand out; the fallen are dashed. -->
<script lang="ts">
  import type { Lifetime } from '#main/campaign/awards/lifetime.ts';
  import type { Currency } from '#shared/currency.ts';
  import { amountText } from '#renderer/ui/format.ts';

  const { totals, sessions, currency }: { totals: Lifetime[]; sessions: number; currency: Currency } =
    $props();

  const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM, LABEL] = [820, 250, 64, 610, 12, 222, 16];

  const most = $derived(Math.max(1, ...totals.flatMap(({ steps }) => steps.map(([, total]) => total))));
  const x = (number: number): number => LEFT + ((RIGHT - LEFT) * number) / sessions;
  const y = (total: number): number => BOTTOM - ((BOTTOM - TOP) * total) / most;
  const ticks = $derived.by(() => {
    const every = Math.ceil(sessions / 20);
    return Array.from({ length: Math.floor(sessions / every) }, (_, index) => (index + 1) * every);
  });

  /** Level through the sessions with no award, then up. It starts where the character first earned. */
  function pathOf({ steps }: Lifetime): string {
    const rises = steps.map(([number, total]) => `H${x(Math.max(0, number - 1))}L${x(number)} ${y(total)}`);
    return `M${x(Math.max(0, (steps[0]?.[0] ?? 0) - 1))} ${BOTTOM}${rises.join('')}H${RIGHT}`;
  }

  /** Names that would overlap are moved apart, and as many are shown as fit. */
  const lines = $derived.by(() => {
    const ranked = totals.toSorted((a, b) => b.earned - a.earned).slice(-Math.floor((BOTTOM - TOP) / LABEL));
    let last = -Infinity;
    return ranked.map((total, index) => {
      last = Math.min(Math.max(y(total.earned), last + LABEL), BOTTOM - (ranked.length - 1 - index) * LABEL);
      return { total, labelY: last };
    });
  });

  /** Text in a drawing has no ellipsis of its own. */
  const shortened = (name: string): string => name.replace(/^(.{17}).{2,}/u, '$1…');
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{currency.name} earned, session by session">
  {#each [0, most] as total (total)}
    <line x1={LEFT} x2={RIGHT} y1={y(total)} y2={y(total)} />
    <text x={LEFT - 8} y={y(total)} text-anchor="end">{amountText(currency, total)}</text>
  {/each}
  <text x={LEFT - 8} y={HEIGHT - 10} text-anchor="end">Session</text>
  {#each ticks as number (number)}<text x={x(number)} y={HEIGHT - 10} text-anchor="middle">
      {number}
    </text>{/each}
  {#each lines as { total, labelY } (total.id)}
    <g class={{ lagging: total.lags, fallen: total.status !== 'active' }}>
      <path d="{pathOf(total)}L{RIGHT + 14} {labelY}" />
      <text x={RIGHT + 18} y={labelY}>{amountText(currency, total.earned)} · {shortened(total.name)}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-height: 320px;
    color: var(--muted);
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: currentColor;
    font-size: 13px;
    dominant-baseline: middle;
  }
  g {
    color: var(--good);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .lagging {
    color: var(--accent);
  }
  .fallen {
    color: var(--muted);
    stroke-dasharray: 4 4;
  }
  svg:has(g:hover) g:not(:hover) {
    opacity: 0.25;
  }
</style>
