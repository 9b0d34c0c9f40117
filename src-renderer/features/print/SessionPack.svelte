<!-- @component Saves a session's two files, the GM's and the players', with the settings last used for each. -->
<script lang="ts">
  import { flushTyping } from '#renderer/api/unsaved.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import { host } from '#renderer/host/index.ts';
  import { locale } from '#renderer/ui/format.ts';
  import { toast } from '#renderer/ui/toasts.svelte.ts';

  const { sessionId, small = false }: { sessionId: number; small?: boolean } = $props();

  const catalog = live('print/kinds', () => ({ locale }));
  let duplex = $derived(
    catalog.value?.kinds.find(({ id }) => id === 'players-pack')?.values.duplex !== false,
  );
  let busy = $state(false);

  async function setDuplex(on: boolean): Promise<void> {
    duplex = on;
    const settings = await run('print/kinds', { locale });
    if (!settings) return;
    const options = { ...settings.kinds.find(({ id }) => id === 'players-pack')?.values, duplex: on };
    await run('print/remember', { kind: 'players-pack', paper: settings.paper, options }, { quiet: true });
  }

  async function saveBoth(): Promise<void> {
    await flushTyping();
    const settings = await run('print/kinds', { locale });
    for (const kind of ['gm-pack', 'players-pack']) {
      const options = settings?.kinds.find(({ id }) => id === kind)?.values;
      const request = { kind, ids: [sessionId], options, locale };
      const file = await run('print/pdf', { ...request, boxMissing: true });
      if (!file) return;
      // The Print screen names the characters that no font has, and offers to add one.
      if (file.missing) return go(`#/print/${kind}?ids=${sessionId}`);
      for (const warning of file.warnings.slice(0, 1)) toast(warning, { problem: true });
      const saved = await host.saveFile({ fileName: file.fileName, mime: file.mime, bytes: file.bytes });
      if (!saved) return;
      await send('print/markPrinted', request);
    }
  }

  function save(): void {
    busy = true;
    void saveBoth().finally(() => (busy = false));
  }
</script>

<button class={{ small }} disabled={busy} title="Saves two PDFs: yours, and the players’" onclick={save}>
  Session pack
</button>
<label
  class="muted nowrap"
  title="Adds blank backs to the players’ pack, so that nothing of one player’s is on the back of another’s. Untick it for a printer that uses one side."
>
  <input type="checkbox" bind:checked={() => duplex, (on) => void setDuplex(on)} />
  Double-sided
</label>
