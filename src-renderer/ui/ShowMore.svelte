<!-- @component The end of a list that has more. Scrolling to it is as good as pressing it. -->
<script lang="ts">
  const { shown, onmore }: { shown: number; onmore: () => void } = $props();

  function pressWhenSeen(button: HTMLElement): () => void {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && button.click());
    observer.observe(button);
    return () => observer.disconnect();
  }
</script>

{#key shown}
  <button type="button" class="small quiet" onclick={onmore} {@attach pressWhenSeen}>Show more</button>
{/key}
