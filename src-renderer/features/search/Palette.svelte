<!-- @component Searches everything as the GM types, runs commands and rolls dice codes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Hit } from '#main/campaign/search/find.ts';
  import { matches } from '#shared/matches.ts';
  import { flushTyping } from '#renderer/api/unsaved.ts';
  import { ask } from '#renderer/api/connection.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import { startNote } from '../notebook/start-note.ts';
  import HitLine from './HitLine.svelte';
  import { paletteCommands, type PaletteCommand } from './palette-commands.ts';

  const { onclose }: { onclose: () => void } = $props();

  type Option = PaletteCommand & { hit?: Hit };

  let dialog: HTMLDialogElement;
  let text = $state('');
  let options = $state.raw<Option[]>([]);
  let chosen = $state(0);
  /** Enter waits for it, so that it never acts on the results of fewer letters. */
  let answered: Promise<void>;

  async function search(typed: string): Promise<void> {
    const words = typed.trim();
    const code = words.replace(/^roll\s+/i, '');
    const [found, dice] = await Promise.all([
      ask('search/find', { text: words, limit: words ? 20 : 5 }),
      /\dd|d[\d%]/i.test(code) ? ask('dice/read', { code }) : undefined,
    ]);
    if (typed !== text) return;
    const hits = (found.ok ? found.result : []).map((hit) => ({
      hit,
      label: hit.name,
      run: () => go(`#${hit.route}`),
    }));
    const isNamed = ({ label }: Option): boolean => matches(words, label);
    options = [
      ...(dice?.ok
        ? [{ label: `Roll ${dice.result.label}`, keys: 'Dice', run: () => run('dice/rollCode', { code }) }]
        : []),
      ...hits.filter(isNamed).slice(0, 5),
      ...paletteCommands.filter(isNamed),
      ...hits.filter(isNamed).slice(5),
      ...hits.filter((hit) => !isNamed(hit)),
      ...(words ? [{ label: `Start a note called “${words}”`, run: () => startNote({ name: words }) }] : []),
    ];
    chosen = 0;
  }

  function choose(option: Option | undefined): void {
    dialog.close();
    option?.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) chosen = (chosen + step + options.length) % (options.length || 1);
    else if (event.key === 'Enter') void answered.then(() => choose(options[chosen]));
    else return;
    event.preventDefault();
  }

  onMount(() => {
    dialog.showModal();
    answered = flushTyping().then(() => search(text));
  });
  $effect(() => document.getElementById(`palette-${chosen}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<dialog bind:this={dialog} aria-label="Search" closedby="any" {onclose}>
  <input
    role="combobox"
    aria-label="Search everything"
    aria-expanded="true"
    aria-controls="palette-options"
    aria-activedescendant={options[chosen] && `palette-${chosen}`}
    placeholder="Search everything, run a command, or roll a dice code"
    bind:value={() => text, (typed) => (answered = search((text = typed)))}
    {onkeydown}
  />
  <div id="palette-options" role="listbox" aria-label="Results" tabindex="-1">
    {#each options as option, at (at)}
      <button
        id="palette-{at}"
        role="option"
        tabindex="-1"
        aria-selected={at === chosen}
        onpointermove={() => (chosen = at)}
        onclick={() => choose(option)}
      >
        {#if option.hit}
          <HitLine hit={option.hit} />
        {:else}
          <span class="row">
            <span class="grow ellipsis">{option.label}</span><small class="muted">{option.keys}</small>
          </span>
        {/if}
      </button>
    {/each}
  </div>
</dialog>

<style>
  dialog {
    width: min(620px, 90vw);
    margin-top: 11vh;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 40%);
  }
  input {
    width: 100%;
    padding: 12px 14px;
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline: none;
    font-size: 17px;
  }
  [role='listbox'] {
    max-height: 62vh;
    padding: 4px;
    overflow-y: auto;
  }
  button,
  button:hover {
    display: block;
    width: 100%;
    padding: 5px 10px;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: left;
  }
  button[aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
