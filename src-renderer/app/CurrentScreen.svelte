<script lang="ts">
  import type { Component } from 'svelte';
  import { route } from './route.svelte.ts';
  import { railEntries, screens } from './screens.ts';

  const screen = $derived(
    screens.find(({ path }) => path === route.parts[0]) ??
      screens.find(({ path }) => path === railEntries[0]?.path),
  );
  const id = $derived(
    screen?.record && /^\d+$/.test(route.parts[1] ?? '') ? Number(route.parts[1]) : undefined,
  );
  const tab = $derived(route.parts[id === undefined ? 1 : 2]);
  const loading = $derived(id === undefined ? screen?.list() : screen?.record?.());

  let isFirst = true;

  /** Each new screen takes the keyboard, as a new page would. A box on it may then take it in turn. */
  function takeFocus(main: HTMLElement): void {
    if (!isFirst) main.focus();
    isFirst = false;
  }
</script>

{#key loading}
  <main tabindex="-1" aria-label={screen?.rail?.label} {@attach takeFocus}>
    {#await loading then loaded}
      {const Screen = $derived(loaded?.default as Component<{ id?: number; tab?: string }> | undefined)}
      <svelte:boundary onerror={(error) => reportError(error)}>
        <!-- Nothing chosen or typed for one record may be left over for the next. -->
        {#key id}<Screen {id} {tab} />{/key}
        {#snippet failed(error, reset)}
          <p class="notice bad" role="alert">
            This screen could not be drawn, but your campaign is unharmed: {String(error)}
            <button class="small" onclick={reset}>Try again</button>
          </p>
        {/snippet}
      </svelte:boundary>
    {/await}
  </main>
{/key}

<style>
  main {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
    outline: none;
  }
  p {
    margin: 22px;
  }
</style>
