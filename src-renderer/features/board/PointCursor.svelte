<!-- @component Picks a point on the board by keyboard. The arrows move it by one, or with Shift by five. -->
<script lang="ts">
  import type { Board } from '#shared/board.ts';
  import { clamp } from '#shared/numbers.ts';
  import { ARROWS, type Point } from '#renderer/ui/points.ts';

  interface Props {
    board: Board;
    /** The point now in the form. Without one, it shows only while it has the keyboard. */
    chosen?: Point;
    radius: number;
    onkeydown: (event: KeyboardEvent, point: Point) => void;
  }
  const { board, chosen, radius, onkeydown }: Props = $props();

  let { x, y } = $derived(chosen ?? board.reach ?? { x: board.width / 2, y: board.height / 2 });

  function press(event: KeyboardEvent): void {
    const heading = ARROWS[event.key];
    if (!heading) return onkeydown(event, { x, y });
    event.preventDefault();
    const step = event.shiftKey ? 5 : 1;
    x = clamp(x + heading.x * step, 0, board.width);
    y = clamp(y + heading.y * step, 0, board.height);
  }
</script>

<circle
  class={['cursor', { chosen }]}
  role="button"
  tabindex="0"
  aria-label="The point {Math.round(x)} across and {Math.round(y)} down"
  cx={x}
  cy={y}
  r={radius}
  onkeydown={press}
/>
