<script lang="ts">
  import Dialog from './Dialog.svelte';
  import { openQuestion } from './question.svelte.ts';

  const question = $derived(openQuestion());
  let text = $derived(question?.initial ?? '');
</script>

{#if question}
  <Dialog
    title={question.title}
    confirm={question.confirm}
    onsubmit={() => question.answer(text.trim())}
    onclose={() => question?.answer(undefined)}
  >
    {#if question.message}<p>{question.message}</p>{/if}
    <label class="field">
      <span>{question.label}</span><input list="suggestions" required pattern=".*\S.*" bind:value={text} />
    </label>
    <datalist id="suggestions">
      {#each question.suggestions ?? [] as value (value)}<option {value}></option>{/each}
    </datalist>
  </Dialog>
{/if}
