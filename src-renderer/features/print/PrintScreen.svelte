<script lang="ts">
  import type { OptionValues, Paper } from '#shared/print.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import { locale } from '#renderer/ui/format.ts';
  import PrintDesk from './PrintDesk.svelte';

  const { tab = 'sheets' }: { tab?: string } = $props();

  const catalog = live('print/kinds', () => ({ locale }));
  const kinds = $derived(catalog.value?.kinds ?? []);
  const kind = $derived(kinds.find(({ id }) => id === tab));
  const groups = $derived([...Map.groupBy(kinds, ({ group }) => group)]);

  /** The GM's choices since the screen opened, which are newer than what the host remembered. */
  const settings = $state<{ paper?: Paper; options: Record<string, OptionValues> }>({ options: {} });
</script>

<div class="shop">
  <nav aria-label="Kinds of document">
    {#each groups as [group, members] (group)}
      <h2>{group}</h2>
      {#each members as { id, name } (id)}
        <a href="#/print/{id}" aria-current={id === tab ? 'page' : undefined}>{name}</a>
      {/each}
    {/each}
  </nav>
  {#if kind && catalog.value}
    {#key `${kind.id}?${route.query}`}
      <PrintDesk
        {kind}
        paper={settings.paper ?? catalog.value.paper}
        options={settings.options[kind.id] ?? kind.values}
        onsettings={(paper, options) => {
          settings.paper = paper;
          settings.options[kind.id] = options;
          void send('print/remember', { kind: kind.id, paper, options });
        }}
      />
    {/key}
  {:else if catalog.value}
    <Empty title="This game has no such document" text="Choose one from the list." />
  {/if}
</div>

<style>
  .shop {
    display: grid;
    grid-template-columns: 164px minmax(0, 1fr);
    gap: 16px;
    align-items: start;
  }
  nav {
    display: flex;
    flex-direction: column;
  }
  h2 {
    margin: 10px 8px 1px;
    color: var(--muted);
    font-size: 13px;
  }
  h2:first-child {
    margin-top: 4px;
  }
  a {
    padding: 2px 8px;
    border-radius: 6px;
    text-decoration: none;
  }
  a[aria-current] {
    background: var(--accent-wash);
    font-weight: 600;
  }
</style>
