<!-- @component What each of the team has drawn from a mission's kit. Shows nothing in a game without one. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import LoanPill from '../equipment/LoanPill.svelte';

  const { missionId }: { missionId: number } = $props();

  const kit = live('support/kit', () => ({ missionId }));
</script>

{#if kit.value}
  <Card title="Mission kit">
    {#snippet actions()}
      {#if !kit.value?.ended}<button class="small" onclick={() => run('support/issueKit', { missionId })}>
          Issue the standard kit
        </button>{/if}
    {/snippet}
    {#if kit.value.team.length === 0}
      <p class="muted">Choose the mission’s team, and each of them may draw a kit.</p>
    {:else}
      <table>
        <thead>
          <tr>
            <th>Allowed</th>
            {#each kit.value.team as { id, name } (id)}<th class="ellipsis" title={name}>{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each kit.value.slots as slot (slot.id)}
            <tr>
              <th>
                {slot.name}
                <small class="muted">
                  {slot.limit === null ? '' : `${slot.limit} ${slot.team ? 'a team' : 'each'}`}
                </small>
              </th>
              {#each slot.cells as { holderId: characterId, stacks, full }, column (characterId)}
                <td>
                  <div class="row">
                    {#each stacks as { id, label } (id)}<LoanPill {id} {label} />{/each}
                    {#if !full && !kit.value.ended}
                      <Menu
                        small
                        text="Draw"
                        label="Draw {slot.name} for {kit.value.team[column]?.name}"
                        items={slot.choices.map(({ id: itemId, name, objection }) => ({
                          label: objection ? `${name} (ask the commander)` : name,
                          run: () =>
                            run('support/request', { characterId, itemId, missionId, grant: !objection }),
                        }))}
                      />
                    {/if}
                  </div>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <small class="muted">Unofficial: {kit.value.inferred}</small>
  </Card>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th:first-child {
    width: 150px;
  }

  small {
    font-weight: 400;
  }
</style>
