<!-- @component The panel beside a session: who is there, and what they bring into it. -->
<script lang="ts">
  import Attendance from './Attendance.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();
</script>

<aside class="stack" aria-label="About this session">
  <Attendance {session} />
  {#if session.carriedOver.length > 0}
    <section>
      <h2>Carried over</h2>
      <ul class="lines">
        {#each session.carriedOver as { characterId, text }, index (index)}
          <li><a href="#/characters/{characterId}">{text}</a></li>
        {/each}
      </ul>
    </section>
  {/if}
</aside>

<style>
  aside {
    gap: 20px;
    padding: 18px;
    border-left: 1px solid var(--line);
    background: var(--card);
  }
  a {
    text-decoration: none;
  }
</style>
