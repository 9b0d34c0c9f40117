<!-- @component A mission's support allowance and the team's rolls for more. Shows nothing in a game without one. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { formatChance } from '#shared/dice/chance.ts';
  import { signed } from '#shared/dice/code.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from '../equipment/CountField.svelte';

  const { missionId, missionName }: { missionId: number; missionName?: string } = $props();

  const allowance = live('support/allowance', () => ({ missionId }));
  let pleaderId = $state<number>();
  let adjusting = $state(false);
  const typed = draft(
    () => ['plea', missionId, pleaderId],
    () => ({ score: undefined }),
  );
  const change = draft(
    () => ['allowance', missionId],
    () => ({ amount: 1, reason: '' }),
  );

  async function plead(characterId: number): Promise<void> {
    if (await spend(typed, run('support/plead', { missionId, characterId, ...typed }))) pleaderId = undefined;
  }

  async function adjust(): Promise<void> {
    if ((await spend(change, run('support/adjustAllowance', { missionId, ...change }))) !== undefined)
      adjusting = false;
  }
</script>

{#if allowance.value}
  {const { shares, total, left, plea, ended } = $derived(allowance.value)}
  <div class="grid">
    <Card title="Support allowance">
      {#snippet actions()}
        <button class="small" onclick={() => (adjusting = true)}>Adjust</button>
      {/snippet}
      <p>
        <span class={['figure', left < 0 ? 'bad' : 'accent']}>{left}</span> of {total} left{missionName &&
          ` for ${missionName}`}
      </p>
      <ul class="lines">
        {#each shares as { label, amount } (label)}<li>
            <span class="grow">{label}</span>{signed(amount)}
          </li>{/each}
      </ul>
    </Card>
    {#if !ended}
      <Card title="Rolls for more">
        {#snippet actions()}<span>
            {plea.rating} against {plea.difficulty}
            <Ours why={plea.inferred} />
          </span>{/snippet}
        <ul class="lines">
          {#each plea.pleaders as { id: characterId, name, chance, rolled } (characterId)}
            <li aria-label={name}>
              <span class="grow">{name}</span>
              {#if rolled}
                <span class={rolled.won ? 'good' : 'muted'}>
                  {rolled.score}
                  {rolled.verdict}{rolled.won ? ': one more' : ''}
                </span>
              {:else}
                <span class="muted">{formatChance(chance)}</span>
                <button class="small" onclick={() => run('support/plead', { missionId, characterId })}>
                  Roll
                </button>
                <button class="small quiet" onclick={() => (pleaderId = characterId)}> Real dice </button>
              {/if}
            </li>
          {/each}
        </ul>
        {#if plea.pleaders.length === 0}<p class="muted">
            Choose the mission’s team, and each of them may roll.
          </p>{/if}
      </Card>
    {/if}
  </div>
{/if}

{#if pleaderId}
  {const characterId = $derived(pleaderId)}
  <Dialog
    title="Rolled at the table"
    confirm="Record"
    draft={typed}
    onsubmit={() => plead(characterId)}
    onclose={() => (pleaderId = undefined)}
  >
    <CountField label="Successes" required min={0} bind:value={typed.score} />
  </Dialog>
{/if}
{#if adjusting}
  <Dialog
    title="Adjust the allowance"
    confirm="Adjust"
    draft={change}
    onsubmit={adjust}
    onclose={() => (adjusting = false)}
  >
    <div class="row fields">
      <CountField label="More or fewer" required min={-100} max={100} bind:value={change.amount} />
      <label class="field grow"><span>Reason</span><input required bind:value={change.reason} /></label>
    </div>
  </Dialog>
{/if}
