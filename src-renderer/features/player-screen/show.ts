import type { Shown } from '#shared/player-screen.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { openPlayerWindow } from '#renderer/host/index.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';

export async function showToPlayers(shown: Shown): Promise<void> {
  if ((await run('playerScreen/show', { shown }, { quiet: true })) === undefined) return;
  toast('It is on the player screen.', {
    local: true,
    action: { label: 'Open the window', run: openPlayerWindow },
  });
}

export async function clearPlayerScreen(): Promise<void> {
  await run('playerScreen/show', { shown: null });
}
