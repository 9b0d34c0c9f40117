<!-- @component Adds a row with Enter, or many when they are pasted. -->
<script lang="ts">
  import { draft } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';

  const { id }: { id: string } = $props();

  const form = draft(
    () => ['table-rows', id],
    () => ({ lines: '' }),
  );

  async function add(): Promise<void> {
    const typed = form.lines;
    if (!typed.trim()) return;
    form.lines = '';
    if ((await run('tables/addRows', { id, lines: typed }, { quiet: true })) === undefined)
      form.lines = typed + form.lines;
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
  bind:value={form.lines}
  {onkeydown}></textarea>
{#if form.lines.trim()}<div class="row">
    <button class="small" onclick={add}>Add the rows</button><DraftMark of={form} />
  </div>{/if}
<small class="muted">
  Start with a range if you like: <b>3-4 Ambush</b>, <b>11+ Horde</b>, <b>7: Fog</b>. Dice in braces are
  rolled:
  <b>&#123;1d6+1&#125; wolves</b>. <b>&#123;n = 1d3&#125;</b> names the result, to roll another table that many
  times.
</small>
