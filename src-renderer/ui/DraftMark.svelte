<!-- @component Says that a form holds a draft, and offers to discard it. It shows nothing for an untouched form. -->
<script lang="ts">
  import { discard, stateOf, type Draft } from '../api/draft.svelte.ts';
  import { toast } from './toasts.svelte.ts';

  const { of }: { of: Draft | Draft[] } = $props();

  const forms = $derived([of].flat());
  const failure = $derived(forms.map((form) => stateOf(form).failure).find(Boolean));

  function discardAll(): void {
    const waysBack = forms.map(discard);
    function bringBack(): void {
      for (const wayBack of waysBack) wayBack();
      toast(null);
    }
    toast('Draft discarded', { action: { label: 'Bring it back', run: bringBack } });
  }
</script>

{#if forms.some((form) => stateOf(form).isDraft)}
  <span class="draft-mark">
    <span
      class={['pill', failure ? 'bad' : 'accent']}
      title={failure ?? 'Kept for you, but it does not count yet'}
    >
      {failure ? 'draft, not saved' : 'draft'}
    </span>
    <button type="button" class="small quiet" aria-label="Discard the draft" onclick={discardAll}>
      Discard
    </button>
  </span>
{/if}

<style>
  .draft-mark {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 2px;
    min-height: 24px;
  }
  :global(.fields) > .draft-mark {
    min-height: 30px;
  }
</style>
