<!-- @component The dice, beside every screen. Alt+D goes to its code field. -->
<script lang="ts">
  import { Dices, PanelRightClose } from 'lucide';
  import { onDestroy, tick } from 'svelte';
  import { live } from '#renderer/api/live.svelte.ts';
  import { focusScreen } from '#renderer/ui/focus.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import LoadedPool from './LoadedPool.svelte';
  import { rollTray, typeCode } from './rolling.ts';
  import RollLine from './RollLine.svelte';

  /** Past rolls take as long to draw as a screen does, so a campaign's first screen goes before them. */
  const HEAD_START_MILLISECONDS = 80;

  let isWaiting = $state(true);
  setTimeout(() => (isWaiting = false), HEAD_START_MILLISECONDS);

  const rules = live('dice/rules');
  const rolls = live('dice/recent', () => (tray.folded || isWaiting ? null : {}));
  let field = $state<HTMLInputElement>();

  onDestroy(() => tray.reset());

  async function roll(event: SubmitEvent): Promise<void> {
    await rollTray(event);
    field?.select();
  }

  async function show(): Promise<void> {
    tray.folded = false;
    await tick();
    field?.focus();
    field?.select();
  }

  function hide(): void {
    tray.folded = true;
    focusScreen();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (
      event.key === 'Escape' &&
      tray.overlays &&
      !tray.folded &&
      !document.querySelector('dialog, [role=menu]')
    )
      hide();
    if (!event.altKey || event.ctrlKey || event.code !== 'KeyD') return;
    event.preventDefault();
    void show();
  }
</script>

<svelte:window {onkeydown} onhashchange={() => tray.overlays && (tray.folded = true)} />

<aside aria-label="Dice" class={{ folded: tray.folded, over: tray.overlays && !tray.folded }}>
  {#if tray.folded}
    <button class="quiet" aria-label="Show the dice" title="Dice (Alt+D)" onclick={show}>
      <Icon of={Dices} size={18} />
    </button>
  {:else}
    <form onsubmit={roll}>
      <h2>Dice</h2>
      <input
        class="grow"
        aria-label="Dice code"
        aria-keyshortcuts="Alt+D"
        placeholder="Type a code (Alt+D)"
        bind:this={field}
        bind:value={() => tray.code, typeCode}
      />
      <button type="button" class="quiet" aria-label="Hide the dice" onclick={hide}>
        <Icon of={PanelRightClose} size={16} />
      </button>
    </form>
    {#if tray.check}
      <LoadedPool check={tray.check} />
    {:else if tray.codeProblem}
      <form onsubmit={roll}>
        <p class="grow muted">{tray.codeProblem}</p>
        <button>Roll</button>
      </form>
    {:else if rules.value && rolls.value?.length === 0}
      <p class="muted">
        Click any rating to load it, or type a code such as {rules.value.example}, 2d6+1 or d100 and press
        Enter.
      </p>
    {/if}
    {#if rolls.value?.length}
      <section aria-label="Rolls">
        <h2>Rolls</h2>
        <ol aria-live="polite">
          {#each rolls.value as roll, index (roll.id)}<RollLine {roll} latest={index === 0} />{/each}
        </ol>
      </section>
    {/if}
  {/if}
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--gap);
    width: 264px;
    padding: 14px 12px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--card);
  }
  .folded {
    width: 40px;
    padding-inline: 3px;
  }
  /* It takes the folded tray's 40px, so that the screen under it does not move. */
  .over {
    z-index: 20;
    margin-left: -224px;
    box-shadow: var(--shadow);
  }
  form {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  ol {
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
  }
</style>
