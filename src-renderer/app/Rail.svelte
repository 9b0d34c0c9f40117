<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { unsaved } from '../api/autosave.svelte.ts';
  import { redo, undo } from '../api/run.svelte.ts';
  import SearchButton from '../features/search/SearchButton.svelte';
  import { campaign } from './campaign.ts';
  import { route } from './route.svelte.ts';
  import { screens } from './screens.ts';

  const FOOT = 100;

  const open = campaign();
  const links = screens.flatMap(({ path, rail }) => (rail ? [{ path, ...rail, count: rail.count?.() }] : []));
  const current = $derived(route.parts[0] ?? links[0]?.path);
  const saving = $derived(
    [...unsaved].some((field) => field.failure) ? 'Not saved' : unsaved.size ? 'Saving' : 'Saved',
  );
</script>

{#snippet entries(shown: typeof links)}
  {#each shown as { path, label, count } (path)}
    <a href="#/{path}" aria-current={path === current ? 'page' : undefined}>
      {label}
      {#if count?.value}<small aria-hidden="true">{count.value}</small>{/if}
    </a>
  {/each}
{/snippet}

<nav aria-label="Campaign">
  <header>
    <div class="name">{open.about.name}</div>
    <small>{open.about.game.name}</small>
  </header>
  <SearchButton />
  {@render entries(links.filter(({ order }) => order < FOOT))}
  <div class="grow"></div>
  {@render entries(links.filter(({ order }) => order >= FOOT))}
  <footer data-repeats>
    <button aria-label="Undo the last step" title="Undo (Ctrl+Z)" onclick={undo}><Undo size={16} /></button>
    <button aria-label="Redo the last step" title="Redo (Ctrl+Shift+Z)" onclick={redo}>
      <Redo size={16} />
    </button>
    <small>{saving}</small>
  </footer>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 1px;
    width: 176px;
    padding: 16px 10px 8px;
    overflow-y: auto;
    background: var(--rail);
    color: var(--rail-ink);
    color-scheme: dark;
  }
  header {
    padding: 0 8px 10px;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font: 600 22px/1.15 var(--display);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  a,
  footer {
    display: flex;
    align-items: center;
  }
  /* The entries close up in a short window, so that Undo stays in sight. */
  a {
    flex: 0 1 30px;
    min-height: 22px;
    padding: 0 8px;
    border-radius: 6px;
    text-decoration: none;
  }
  a:hover,
  a[aria-current],
  button:hover {
    background: var(--rail-current);
    color: inherit;
  }
  a[aria-current] {
    font-weight: 600;
  }
  small {
    margin-left: auto;
    color: var(--rail-muted);
    font-weight: 400;
  }
  footer {
    flex: none;
    padding-right: 8px;
  }
  button {
    padding: 0 8px;
    border: 0;
    background: none;
  }
</style>
