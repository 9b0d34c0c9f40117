<script lang="ts">
  import type { ExportRequest } from '#main/exchange/export/request.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import PackDialog from './PackDialog.svelte';
  import { saveExport } from './save-export.ts';

  const editions = [
    { id: 'gm', name: 'GM’s edition' },
    { id: 'players', name: 'Players’ edition' },
  ] as const;

  const formats: { as: ExportRequest['as']; title: string; button: string; gm: string; players: string }[] = [
    {
      as: 'json',
      title: 'Everything, as JSON',
      button: 'Save JSON',
      gm: 'One file with every record, picture and piece of homebrew. Imported into a new campaign, it is this one again.',
      players: 'What the party knows, for a website or another program to read. It cannot be imported.',
    },
    {
      as: 'markdown',
      title: 'A Markdown folder',
      button: 'Save Markdown',
      gm: 'A page for each note, character, session and table, with links and pictures. Unzip it and open it in Obsidian.',
      players:
        'A page for each shared note, known character and played session. Unzip it and open it in Obsidian.',
    },
    {
      as: 'csv',
      title: 'Spreadsheets',
      button: 'Save CSV',
      gm: 'The ledger, every balance, who holds what, and the equipment catalog.',
      players: 'The party’s own ledger, balances and equipment, without the reasons that you typed.',
    },
  ];

  const roster = live('characters/list');
  let edition = $state<'gm' | 'players'>('gm');
  let busy = $state<ExportRequest['as']>();
  let characterId = $state<number>();
  let sharing = $state(false);

  async function save(as: ExportRequest['as']): Promise<void> {
    busy = as;
    await saveExport('export/campaign', { as, players: edition === 'players' });
    busy = undefined;
  }
</script>

<Page title="Export" subtitle="Take the campaign, or a part of it, somewhere else.">
  <Card title="The campaign">
    <div class="row">
      <Choice label="Edition" options={editions} value={edition} onchange={(id) => (edition = id)} />
      <span class="muted">
        {edition === 'gm'
          ? 'It holds all of your secrets.'
          : 'Secrets, and whatever you have not shared, are left out.'}
      </span>
    </div>
    <ul class="lines">
      {#each formats as format (format.as)}
        <li>
          <div class="grow">
            <h3>{format.title}</h3>
            <p class="muted">{format[edition]}</p>
          </div>
          <button class="save" disabled={busy !== undefined} onclick={() => save(format.as)}>
            {busy === format.as ? 'Exporting…' : format.button}
          </button>
        </li>
      {/each}
    </ul>
  </Card>
  <div class="grid">
    <Card title="One character">
      <p class="muted">
        As they stand now, with their gear, pictures, homebrew and your notes, to import into another campaign
        of this game.
      </p>
      <div class="row">
        <select class="grow" aria-label="Character" bind:value={characterId}>
          <option value={undefined}>Choose a character…</option>
          <LongOptions items={roster.value ?? []} chosen={characterId} />
        </select>
        <button
          disabled={!characterId}
          onclick={() => characterId && saveExport('export/character', { id: characterId })}
        >
          Save character
        </button>
      </div>
    </Card>
    <Card title="Homebrew">
      <p class="muted">
        What you have added and changed on the <a href="#/homebrew">Homebrew</a> screen, as a pack for another GM
        or your next campaign.
      </p>
      <div class="row"><button onclick={() => (sharing = true)}>Share as a pack…</button></div>
    </Card>
  </div>
</Page>
{#if sharing}<PackDialog onclose={() => (sharing = false)} />{/if}

<style>
  .save {
    min-width: 9.5em;
    justify-content: center;
  }
</style>
