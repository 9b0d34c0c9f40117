<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { toast } from '#renderer/ui/toasts.svelte.ts';
  import PathButton from '../start/PathButton.svelte';

  const open = campaign();

  async function saveIn(folder: string): Promise<void> {
    const free = await run('app/freePath', { folder, name: open.about.name });
    if (!free || !(await run('app/saveAs', free))) return;
    toast(`Now saving to ${free.path}`);
  }
</script>

<PathButton wanted="folder" onpick={saveIn}>Save as…</PathButton>
