<script lang="ts">
  import { tick } from 'svelte';
  import { backupReasons, type Backup } from '#shared/backups.ts';
  import { counted, dotted } from '#shared/wording.ts';
  import { findCampaign } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { agreesTo, run } from '#renderer/api/run.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import { locale, momentText } from '#renderer/ui/format.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import { toast } from '#renderer/ui/toasts.svelte.ts';

  const { path }: { path: string } = $props();

  const shelf = live('backups/list', () => ({ path }));
  const megabytes = new Intl.NumberFormat(locale, {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  });

  async function restore({ id, at }: Backup, withoutLostPictures: boolean): Promise<void> {
    const campaign = path;
    const restored = await run('backups/restore', { path: campaign, id, withoutLostPictures });
    if (!restored) return;
    const { previous } = restored;
    // The replaced campaign's screens take the news with them, so they must go first.
    await findCampaign();
    await tick();
    const news = `Restored the backup of ${momentText(at)}`;
    const latestId = (await run('history/list', {}))?.[0]?.id ?? 0;

    async function undo(id: string): Promise<void> {
      const later = (await run('history/list', {}))?.filter((step) => step.id > latestId && !step.undone);
      if (later && (later.length === 0 || (await agreesTo('undo', news, later))))
        await run('backups/restore', { path: campaign, id });
    }
    toast(news, { action: previous ? { label: 'Undo', run: () => undo(previous) } : undefined });
  }
</script>

<Loaded query={shelf}>
  {#snippet children({ backups, folder })}
    {#if backups.length > 0}
      <table>
        <thead>
          <tr><th>Made</th><th>What it holds</th><th class="number">Size</th><td></td></tr>
        </thead>
        <tbody>
          {#each backups as backup (backup.id)}
            {const { holds } = $derived(backup)}
            {const lost = $derived(holds?.sharing?.lostPictures ?? 0)}
            <tr>
              <td class="nowrap">
                <b>{momentText(backup.at)}</b><br /><small class="muted">
                  {backupReasons[backup.reason]}
                </small>
              </td>
              <td class="words">
                {#if holds}
                  {dotted([
                    counted(holds.characters, 'character'),
                    counted(holds.sessions, 'session'),
                    counted(holds.notes, 'note'),
                    counted(holds.ledgerRows, 'ledger row'),
                  ])}
                  {#if lost > 0}<span class="pill bad">{counted(lost, 'picture')} lost</span>{/if}
                  {#if holds.lastStep}<br /><small class="muted">Last change: {holds.lastStep}</small>{/if}
                {:else}
                  <span class="pill bad">cannot be read</span>
                {/if}
              </td>
              <td class="number muted">
                {holds && megabytes.format(holds.bytes / 1e6)}{#if holds?.sharing}<br /><small>
                    and shared pictures
                  </small>{/if}
              </td>
              <td class="number">
                <button
                  type="button"
                  class="small"
                  disabled={!holds}
                  onclick={() => restore(backup, lost > 0)}
                >
                  {lost > 0 ? 'Restore the rest' : 'Restore'}
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      <small class="muted">They are in {folder}</small>
    {:else}
      <Empty
        title="No backups of this file"
        text="Muster makes one whenever it opens a campaign on this computer."
      />
    {/if}
  {/snippet}
</Loaded>
