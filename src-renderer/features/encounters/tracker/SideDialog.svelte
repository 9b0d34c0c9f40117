<!-- @component A side's tactic and allies, its withdrawal, and newcomers to it. -->
<script lang="ts">
  import { z } from 'zod';
  import { encounterGroupSchema } from '#shared/content/encounters.ts';
  import { tacticAmong, tacticsOfSide, type FightEdit } from '#shared/fight.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import GroupFields from '../builder/GroupFields.svelte';
  import SourcePicker from '../builder/SourcePicker.svelte';
  import type { Options, Play, TrackedFight } from '../encounter.ts';
  import TeamSelect from '../TeamSelect.svelte';

  interface Props {
    id: number;
    fight: TrackedFight;
    index: number;
    options: Options;
    play: Play;
    onclose: () => void;
  }
  const { id, fight, index, options, play, onclose }: Props = $props();

  const side = $derived(fight.sides[index]);
  const tactics = $derived(tacticsOfSide(options, index));
  const tactic = $derived(tacticAmong(tactics, side?.tactic ?? null));
  const form = draft(
    () => ['newcomers', id, index],
    () => ({ newcomers: z.object({ name: z.string(), group: encounterGroupSchema }).optional() }),
  );
  const { newcomers } = $derived(form);

  const edit = (change: FightEdit): Promise<boolean> => play({ kind: 'edit', edit: change });

  async function settle(change: FightEdit): Promise<void> {
    if (await edit(change)) onclose();
  }

  async function reinforce(): Promise<void> {
    if (newcomers && (await spend(form, play({ kind: 'reinforce', group: newcomers.group })))) onclose();
  }
</script>

{#if side}
  <Dialog
    draft={form}
    title={side.name}
    wide
    confirm={newcomers ? 'Add them' : undefined}
    onsubmit={reinforce}
    {onclose}
  >
    <div class="row fields">
      <label class="field">
        <span>Tactic</span>
        <select
          aria-label="Tactic"
          bind:value={() => tactic.id, (id) => edit({ kind: 'tactic', side: index, tactic: id })}
        >
          {#each tactics as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <TeamSelect
        {side}
        sides={fight.sides}
        team={side.team}
        onchange={(team) => edit({ kind: 'team', side: index, team })}
      />
      <button type="button" onclick={() => settle({ kind: 'withdraw', side: index, status: 'fled' })}>
        They flee
      </button>
      <button type="button" onclick={() => settle({ kind: 'withdraw', side: index, status: 'surrendered' })}>
        They surrender
      </button>
      <button type="button" onclick={() => settle({ kind: 'end', winners: [index] })}>They win</button>
    </div>
    <p class="muted">{tactic.summary}</p>
    <div class="row">
      <SourcePicker
        label="Add a combatant"
        {options}
        onpick={(who, name) =>
          (form.newcomers = {
            name,
            group: { side: index, arrives: Math.max(1, fight.round), breaksAfter: 0, values: {}, who },
          })}
      />
      <b>{newcomers?.name}</b>
    </div>
    {#if newcomers}
      {const { name, group } = $derived(newcomers)}
      <div class="row fields">
        <GroupFields
          {group}
          {options}
          save={(changed) => () => (form.newcomers = { name, group: changed })}
        />
      </div>
    {/if}
  </Dialog>
{/if}
