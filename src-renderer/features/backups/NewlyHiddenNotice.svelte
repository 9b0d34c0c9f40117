<!-- @component Says, on every screen, that an upgrade has hidden some passages, until the GM has settled them. -->
<script lang="ts">
  import { counted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';

  let isPutOff = $state(false);
  const passages = live('newlyHidden/list', () => (isPutOff ? null : {}));
</script>

{#if !isPutOff && passages.value?.length && route.parts[0] !== 'newly-hidden'}
  <div class="row notice" role="status">
    <p>
      <b>{counted(passages.value.length, 'passage is', 'passages are')} newly hidden from players,</b> because Muster
      now knows more ways of marking a secret.
    </p>
    <a class="button primary" href="#/newly-hidden">Review</a>
    <button onclick={() => (isPutOff = true)}>Later</button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 19;
    inset: auto 0 0 var(--rail-width);
    padding: 10px 22px;
    border-top: 1px solid var(--accent);
    border-radius: 0;
  }
  p {
    flex: 1 1 300px;
    min-width: 0;
  }
</style>
