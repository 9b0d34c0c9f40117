<script lang="ts">
  import type { Setup, Source } from '#shared/content/encounters.ts';
  import { tacticsOfSide, type Side } from '#shared/fight.ts';
  import { listed } from '#shared/wording.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import type { EncounterView, Options } from '../encounter.ts';
  import GroupFields from './GroupFields.svelte';
  import SideAims from './SideAims.svelte';
  import SourcePicker from './SourcePicker.svelte';

  interface Props {
    side: Side;
    index: number;
    setup: Setup;
    outlook: EncounterView['groups'];
    options: Options;
    save: (changes: Partial<Setup>) => Edit;
  }
  const { side, index, setup, outlook, options, save }: Props = $props();

  const { sides, groups } = $derived(setup);

  const onchange = (changes: Partial<Setup>): unknown => apply(save(changes));

  function saveSide(changes: Partial<Side>): Edit {
    return save({ sides: sides.with(index, { ...side, ...changes }) });
  }

  function add(who: Source): void {
    onchange({ groups: [...groups, { side: index, arrives: 1, breaksAfter: 0, values: {}, who }] });
  }

  function remove(): void {
    const kept = groups.filter((group) => group.side !== index);
    onchange({
      sides: sides.toSpliced(index, 1),
      groups: kept.map((group) => ({ ...group, side: group.side - Number(group.side > index) })),
    });
  }
</script>

<Card>
  <div class="stack" role="group" aria-label={side.name}>
    <div class="row">
      <InPlace
        class="inline name"
        aria-label="Name of the side"
        value={side.name}
        save={(name) => saveSide({ name })}
      />
      <label class="grow">
        <input
          type="checkbox"
          bind:checked={() => side.players, (players) => apply(saveSide({ players }))}
        />The players’ side
      </label>
      <SourcePicker label="Add to this side" {options} onpick={add} />
      {#if sides.length > 1}<Menu
          small
          label="More for {side.name}"
          items={[{ label: 'Remove this side', danger: true, run: remove }]}
        />{/if}
    </div>
    <SideAims
      {side}
      {sides}
      tactics={tacticsOfSide(options, index)}
      hasGoal={!options.scenario}
      save={saveSide}
    />
    {#each groups as group, at (at)}
      {#if group.side === index}
        {const { name, members } = $derived(outlook[at] ?? { name: '', members: null })}
        <div class="group" role="group" aria-label={name}>
          <div class="row">
            <p class="grow">
              <b>{name}</b>
              {#if members?.length === 0}
                <span class="bad">Nobody would come: out of play, or in another group already.</span>
              {:else if members && group.who.from !== 'library' && listed(members) !== name}
                <span class="muted">{listed(members)}</span>
              {/if}
            </p>
            <Menu
              small
              label="More for {name}"
              items={[
                ...sides.map(
                  (other, to) =>
                    to !== index && {
                      label: `Move to ${other.name}`,
                      run: () => onchange({ groups: groups.with(at, { ...group, side: to }) }),
                    },
                ),
                group.who.from === 'library' && {
                  label: 'Duplicate',
                  run: () => onchange({ groups: groups.toSpliced(at, 0, group) }),
                },
                { label: 'Remove', danger: true, run: () => onchange({ groups: groups.toSpliced(at, 1) }) },
              ]}
            />
          </div>
          <div class="row fields">
            <GroupFields {group} {options} save={(changed) => save({ groups: groups.with(at, changed) })} />
          </div>
        </div>
      {/if}
    {/each}
  </div>
</Card>

<style>
  .row :global(input.name) {
    font: 600 20px var(--display);
  }
  .group {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
</style>
