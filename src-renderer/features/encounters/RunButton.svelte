<!-- @component Starts an encounter's fight, or returns to the one under way. -->
<script lang="ts">
  import type { EncounterSummary } from '#main/campaign/encounters/summary.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import { allReadable } from '#renderer/ui/fields.ts';
  import { focusScreen } from '#renderer/ui/focus.ts';

  interface Props {
    encounter: Pick<EncounterSummary, 'id' | 'state'>;
    small?: boolean;
    othersPlay?: boolean;
  }
  const { encounter, small = false, othersPlay }: Props = $props();

  const LABELS = { ready: 'Start the fight', running: 'Back to the fight', played: 'Fight it again' };

  async function enter(): Promise<void> {
    const { id, state } = encounter;
    if (!allReadable(document.querySelector('main'))) return;
    // This button is about to go, and the fight's first question takes the keyboard from the screen.
    focusScreen();
    if (state === 'running' || (await run('fights/start', { id, othersPlay }, { quiet: true })) === null)
      go(`#/encounters/${id}/fight`);
  }
</script>

<button class={{ small, primary: encounter.state === 'running' || !small }} onclick={enter}>
  {LABELS[encounter.state]}
</button>
