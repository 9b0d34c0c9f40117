<!-- @component What pointing at things would show, for those who do not point. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  const { part, onclose }: { part: Element; onclose: () => void } = $props();

  const hints = $derived(
    new Map(
      [...part.querySelectorAll<HTMLElement>('[title]')]
        .map((box) => ({ about: box.ariaLabel ?? shownText(box), hint: box.title, box }))
        .filter(({ about, hint, box }) => hint && (about !== hint || box.scrollWidth > box.clientWidth))
        .map(({ about, hint }) => [about + hint, { about, hint }]),
    ),
  );

  function shownText(box: HTMLElement): string {
    const hidden = box.querySelector('.visually-hidden, select');
    return box.innerText.replace(hidden instanceof HTMLElement ? hidden.innerText : '', '').trim();
  }
</script>

<Dialog title="Hints" wide {onclose}>
  <!-- It takes the focus, so that the arrow keys scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="lines" tabindex="0">
    {#each hints as [key, { about, hint }] (key)}
      <li>
        {#if about}<b class="ellipsis">{about}</b>{/if}<span class="grow">{hint}</span>
      </li>
    {:else}
      <li class="muted">Nothing here has a hint.</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    outline: none;
  }
  b {
    flex: 0 0 30%;
  }
  span {
    white-space: pre-line;
  }
</style>
