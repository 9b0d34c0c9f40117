<script lang="ts">
  import type { Board } from '#shared/board.ts';
  import type { Control } from '#shared/encounters.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import { toast } from '#renderer/ui/toasts.svelte.ts';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import FightBoard from '../../board/FightBoard.svelte';
  import LiveForecast from '../../forecast/LiveForecast.svelte';
  import type { Options, Play, TrackedFight } from '../encounter.ts';
  import TurnOrder from '../TurnOrder.svelte';
  import { Answer, blankAnswer } from './answering.svelte.ts';
  import ChoiceForm from './ChoiceForm.svelte';
  import Ending from './Ending.svelte';
  import FightLog from './FightLog.svelte';
  import Interventions from './Interventions.svelte';
  import RollForm from './RollForm.svelte';
  import Roster from './Roster.svelte';
  import UndoMove from './UndoMove.svelte';

  const { id, options }: { id: number; options: Options } = $props();

  const WAITS: [Control['waitsFor'], string][] = [
    ['everyone', 'Stop for every roll'],
    ['players', 'Stop for the players’ rolls'],
    ['nobody', 'Roll everything'],
  ];

  let lines = $state(60);
  const query = live('fights/get', () => ({ id, lines }));
  /** As text, so that fetching the same question again leaves a half-made answer alone. */
  const asked = $derived(
    JSON.stringify({ position: query.value?.position, question: query.value?.question }),
  );
  const question = $derived((JSON.parse(asked) as Partial<TrackedFight>).question);
  const mapped = $derived(!!query.value?.board?.places.length);
  /** What the last step came to, in the order that it happened. With miniatures, the GM puts it on the table. */
  const latest = $derived.by(() => {
    const log = query.value?.log ?? [];
    const told = log.filter(({ kind, stepId }) => kind === 'event' && stepId === log.at(-1)?.stepId);
    return told.map(({ text }) => text).join(' ');
  });
  const form = draft(
    () => ['fight-choice', id, query.value?.position],
    () => blankAnswer,
  );
  const answer = $derived(question?.type === 'choice' ? new Answer(question, form) : null);

  $effect(() => (mapped ? tray.makeRoom() : undefined));

  /** An answer names the position that it was given in, so that a double click cannot answer the next question too. */
  const play: Play = async (move) => {
    const at = move.kind === 'choose' || move.kind === 'roll' ? query.value?.position : undefined;
    const played = await run('fights/play', { id, move, at }, { quiet: true });
    if (played?.paused) toast('This is a long fight, so Muster has paused. Play on to continue.');
    return played !== undefined;
  };
</script>

<Loaded {query}>
  {#snippet children(fight)}
    {#if fight}
      <TurnOrder
        acting={question?.who ?? null}
        round={fight.round}
        roundWord={fight.roundWord}
        order={fight.order}
        figures={fight.figures}
        sides={fight.sides}
      />
      <div class={['tracker', { mapped }]}>
        <div class="stack asking">
          <Card>
            {#if fight.result !== null}
              <h3>{fight.result}</h3>
              <p class="muted">It is finished, and the sheets show what it cost.</p>
              <div class="row">
                {#if fight.sessionId !== null}<a class="button" href="#/sessions/{fight.sessionId}/awards">
                    Give awards…
                  </a>{/if}
                {#if fight.missionToEnd !== null}<a class="button" href="#/missions/{fight.missionToEnd}/end">
                    End the mission…
                  </a>{/if}
              </div>
            {:else if fight.outcome && fight.countsIn}
              <Ending {id} outcome={fight.outcome.text} countsIn={fight.countsIn} />
            {:else}
              {#if fight.replaces}<p class="notice">It was: {fight.replaces.text}</p>{/if}
              {#key fight.position}
                {#if answer}
                  <ChoiceForm {id} {answer} {play} />
                {:else if question?.type === 'roll'}
                  <RollForm {id} position={fight.position} {question} before={fight.replaces} {play} />
                {/if}
              {/key}
            {/if}
            {#if fight.result === null}
              {#if !fight.outcome}
                <div class="row controls">
                  <button
                    class="small"
                    title="By the side’s tactic"
                    onclick={() => play({ kind: 'auto', until: 'turn' })}
                  >
                    Play this {fight.roundWord === 'turn' ? 'group' : 'turn'}
                  </button>
                  <Menu
                    small
                    text="Play on"
                    items={[
                      {
                        label: `To the end of the ${fight.roundWord}`,
                        run: () => play({ kind: 'auto', until: 'round' }),
                      },
                      { label: 'To the end of the fight', run: () => play({ kind: 'auto', until: 'end' }) },
                    ]}
                  />
                  <Interventions {id} interventions={fight.interventions} {play} />
                  <Menu
                    small
                    text="Dice"
                    items={WAITS.map(([waitsFor, label]) => ({
                      label: `${label}${waitsFor === fight.control.waitsFor ? ' ✓' : ''}`,
                      run: () => run('fights/setControl', { id, control: { waitsFor } }, { quiet: true }),
                    }))}
                  />
                </div>
              {/if}
              <UndoMove {id} />
            {/if}
          </Card>
          {#if fight.board && !mapped && latest}<p class="notice" role="status">{latest}</p>{/if}
          <FightLog {id} {fight} onmore={fight.log.length < lines ? undefined : () => (lines += 500)} />
        </div>
        <div class="stack">
          {#if fight.board}
            <FightBoard
              board={fight.board as Board}
              acting={question?.who}
              options={answer?.ranked}
              interventions={fight.interventions}
              onchoose={(choice) => spend(form, play({ kind: 'choose', choice }))}
              onbegin={(option, picked) => answer?.begin(option, picked)}
              onintervene={(choice) => play({ kind: 'edit', edit: { kind: 'intervene', choice } })}
            />
          {/if}
          {#if !fight.outcome}<LiveForecast {id} />{/if}
          <Roster {id} {fight} {options} {play} />
        </div>
      </div>
    {/if}
  {/snippet}
</Loaded>

<style>
  .tracker {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(260px, 36%, 420px);
    align-items: start;
    gap: var(--gap);
  }
  .mapped {
    --board-height: max(100vh - 272px, 300px);
    --log-height: max(100vh - 460px, 160px);
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  }
  @media (height > 600px) {
    .mapped .asking {
      position: sticky;
      top: var(--gap);
    }
  }
  .controls {
    margin-top: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
