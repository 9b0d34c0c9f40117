<script lang="ts">
  import { Redo2 as Redo, Undo2 as Undo } from 'lucide';
  import { redo, run, undo } from '../api/run.svelte.ts';
  import SearchButton from '../features/search/SearchButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import { campaign } from './campaign.ts';
  import { go, route } from './route.svelte.ts';
  import SaveState from './SaveState.svelte';
  import { railEntries } from './screens.ts';
  import { showShortcuts } from './shortcuts.svelte.ts';

  const open = campaign();
  const links = railEntries
    .filter(({ group }) => group !== 'more')
    .map((entry) => ({ ...entry, count: entry.count?.() }));
  const more = railEntries.filter(({ group }) => group === 'more');
  const current = $derived(route.parts[0] ?? links[0]?.path);

  /** Scrolling to a link also makes Tab start from it, so it is done only where the list does not fit. */
  function bringIntoView(link: HTMLElement): void {
    const list = link.parentElement;
    if (list && list.scrollHeight > list.clientHeight) link.scrollIntoView({ block: 'nearest' });
  }
</script>

<nav aria-label="Campaign">
  <header>
    <div class="name" title={open.about.name}>{open.about.name}</div>
    <small>{open.about.game.name}</small>
  </header>
  <SearchButton />
  <div class="links">
    {#each links as { path, label, group, key, count }, index (path)}
      {#if index > 0 && group !== links[index - 1]?.group}<div class={['gap', group]}></div>{/if}
      <a
        href="#/{path}"
        title={key && `G, then ${key}`}
        aria-current={path === current ? 'page' : undefined}
        {@attach (link) => void (path === current && bringIntoView(link))}
      >
        {label}
        {#if count?.value}<small aria-hidden="true">{count.value}</small>{/if}
      </a>
    {/each}
  </div>
  <div class={['more', { current: more.some(({ path }) => path === current) }]}>
    <Menu
      text="Import and more"
      side="right"
      items={[
        ...more.map(({ path, label }) => ({ label, run: () => go(`#/${path}`) })),
        { label: 'Keyboard shortcuts', run: showShortcuts },
        { label: 'Switch campaign', run: () => run('app/close', {}) },
      ]}
    />
  </div>
  <footer data-repeats>
    <button aria-label="Undo the last step" title="Undo (Ctrl+Z)" onclick={undo}>
      <Icon of={Undo} size={16} />
    </button>
    <button aria-label="Redo the last step" title="Redo (Ctrl+Shift+Z)" onclick={redo}>
      <Icon of={Redo} size={16} />
    </button>
    <div class="saving"><SaveState /></div>
  </footer>
</nav>

<style>
  nav,
  .links {
    display: flex;
    flex-direction: column;
  }
  nav {
    flex: none;
    width: var(--rail-width);
    padding: 14px 10px 6px;
    background: var(--rail);
    color: var(--rail-ink);
    color-scheme: dark;
  }
  nav :global(:focus-visible) {
    outline-color: var(--rail-ink);
    outline-offset: -2px;
  }
  header {
    padding: 0 8px 10px;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font: 600 22px/1.15 var(--display);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* The entries close up in a short window, and then scroll, so that Undo stays in sight. */
  .links {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  @media (height < 640px) {
    .links {
      padding-bottom: 16px;
      scroll-padding-bottom: 16px;
      mask-image: linear-gradient(to top, transparent, #000 20px);
    }
  }
  .gap {
    flex: 0 0 9px;
  }
  .gap.foot {
    flex-grow: 1;
  }
  a,
  footer {
    display: flex;
    align-items: center;
  }
  a {
    flex: 0 1 28px;
    min-height: 24px;
    padding: 0 8px;
    border-radius: 6px;
    text-decoration: none;
  }
  .more > :global(button),
  .saving > :global(button),
  button {
    min-height: 28px;
    padding: 0 8px;
    border: 0;
    background: none;
    font-weight: 400;
  }
  .more > :global(button) {
    justify-content: space-between;
    width: 100%;
    gap: 0;
  }
  a:hover,
  a[aria-current],
  .more.current > :global(button),
  nav :global(button:hover) {
    background: var(--rail-current);
    color: inherit;
  }
  a[aria-current] {
    font-weight: 600;
  }
  small,
  .saving {
    margin-left: auto;
    color: var(--rail-muted);
    font-weight: 400;
  }
  .saving > :global(button) {
    gap: 2px;
    padding: 0 4px;
    white-space: nowrap;
  }
  footer {
    margin-top: 4px;
    padding: 4px 8px 0 0;
    border-top: 1px solid var(--rail-current);
  }
</style>
