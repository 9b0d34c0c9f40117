<!-- @component Types a check, and shows everyone's chances as it is typed. -->
<script lang="ts">
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Chances from './Chances.svelte';

  interface Props {
    sessionId: number;
    /** The check, or the scene that a new one is for. */
    ownerId: number;
    text?: string;
    /** Gives undefined if it was refused. */
    save: (text: string) => Promise<unknown>;
    onclose: () => void;
  }
  const { sessionId, ownerId, text: stored = '', save, onclose }: Props = $props();

  const form = draft(
    () => ['check', ownerId],
    () => ({ text: stored }),
  );
  const { text } = $derived(form);
  const trial = live('scenes/tryCheck', () => ({ sessionId, text }));

  async function submit(): Promise<void> {
    if ((await spend(form, save(text))) !== undefined) onclose();
  }
</script>

<Dialog draft={form} title="Check" confirm="Save the check" wide onsubmit={submit} {onclose}>
  <input
    aria-label="Check"
    maxlength="500"
    required
    placeholder={trial.value?.examples[0]}
    bind:value={form.text}
  />
  {#if trial.value}
    {const { outlook, examples, summary, inferred } = $derived(trial.value)}
    <div class="outlook" aria-live="polite">
      {#if outlook?.problem}
        <p class="muted">{outlook.problem}</p>
      {:else if outlook}
        <Chances chances={outlook.chances} />
      {/if}
    </div>
    <div class="row">
      {#each examples as example (example)}
        <button type="button" class="small" onclick={() => (form.text = example)}>{example}</button>
      {/each}
    </div>
    <p class="muted">
      <b>or</b> rolls each character’s best. <b>vs</b> takes dice, or an NPC’s name and rating. <b>+1D</b>
      adjusts the roll and <b>x3</b> repeats it. <b>else</b> brings on damage, a condition or another check;
      join several with
      <b>and</b>. A colon begins a label. {summary}
      <Ours why={inferred ? 'The game has no rule for harm outside a fight, so this one is ours.' : null} />
    </p>
  {/if}
</Dialog>

<style>
  .outlook {
    min-height: 34px;
  }
</style>
