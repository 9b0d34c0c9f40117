<!-- @component For a screen with several things to print: their names, by kind. -->
<script lang="ts">
  import { go } from '#renderer/app/route.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';

  const { kinds }: { kinds: Record<string, string> } = $props();
</script>

<Menu
  text="Print"
  items={Object.entries(kinds).map(([kind, label]) => ({ label, run: () => go(`#/print/${kind}`) }))}
/>
