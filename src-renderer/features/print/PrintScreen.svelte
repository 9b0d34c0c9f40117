<script lang="ts">
  import type { OptionValues, Paper } from '#shared/print.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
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

{#snippet chooser()}
  <select aria-label="Document" value={tab} onchange={(event) => go(`#/print/${event.currentTarget.value}`)}>
    {#each groups as [group, members] (group)}
      <optgroup label={group}>
        {#each members as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
{/snippet}

{#if kind && catalog.value}
  <PrintDesk
    {kind}
    {chooser}
    paper={settings.paper ?? catalog.value.paper}
    options={settings.options[kind.id] ?? kind.values}
    onsettings={(paper, options) => {
      settings.paper = paper;
      settings.options[kind.id] = options;
      void send('print/remember', { kind: kind.id, paper, options });
    }}
  />
{:else if catalog.value}
  <Empty title="This game has no such document" text="Choose another.">{@render chooser()}</Empty>
{/if}
