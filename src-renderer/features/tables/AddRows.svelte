<!-- @component Adds a row with Enter, or many when they are pasted. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';

  const { id }: { id: string } = $props();

  let lines = $state('');

  async function add(): Promise<void> {
    const typed = lines;
    if (!typed.trim()) return;
    lines = '';
    if ((await run('tables/addRows', { id, lines: typed }, { quiet: true })) === undefined)
      lines = typed + lines;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void add();
  }
</script>

<textarea
  aria-label="New rows"
  placeholder="Type a row and press Enter, or paste a list"
  bind:value={lines}
  {onkeydown}
  onblur={add}></textarea>
<small class="muted">
  Start with a range if you like: <b>3-4 Ambush</b>, <b>11+ Horde</b>, <b>7: Fog</b>. Dice in braces are
  rolled:
  <b>&#123;1d6+1&#125; wolves</b>. <b>&#123;n = 1d3&#125;</b> names the result, to roll another table that many
  times.
</small>
