<!-- @component A token, one unit across and centred on the origin. -->
<script lang="ts">
  import type { Token, TokenStyle } from '#shared/board.ts';

  type Props = TokenStyle & Pick<Token, 'label' | 'count'> & { acting?: boolean };
  const { look, vehicle, out, hidden, label, count, acting }: Props = $props();
</script>

<g class={['token', look, { out, hidden, acting }]} style:--side="var(--{look})">
  <rect x="-0.5" y="-0.5" width="1" height="1" rx={vehicle ? 0.12 : 0.5} />
  <text font-size={label.length > 2 ? 0.42 : 0.52}>{label}</text>
  {#if count}<text class="count" x="0.42" y="-0.52" font-size="0.46">{count}</text>{/if}
</g>
