<!-- @component One of Lucide's icons. It never changes, so it is drawn once and nothing watches its parts. -->
<script lang="ts">
  import { createElement, type IconNode } from 'lucide';

  const { of, size = 14 }: { of: IconNode; size?: number } = $props();
</script>

<span
  aria-hidden="true"
  {@attach (span) => span.replaceChildren(createElement(of, { width: size, height: size }))}
></span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
