<script lang="ts">
  import Dialog from './Dialog.svelte';
  import Effects from './Effects.svelte';
  import { openQuestion } from './question.svelte.ts';

  const question = $derived(openQuestion());
  let text = $derived(question?.initial ?? '');
</script>

{#if question}
  <Dialog
    wide={!!question.report?.effects.length}
    title={question.title}
    confirm={question.confirm}
    onsubmit={() => question.answer(text.trim())}
    onclose={() => question?.answer(undefined)}
  >
    {#if question.message}<p>{question.message}</p>{/if}
    {#if question.report}<Effects onlyChanges preview={{ value: question.report }} />{/if}
    {#if question.label}
      <label class="field">
        <span>{question.label}</span><input list="suggestions" required pattern=".*\S.*" bind:value={text} />
      </label>
    {/if}
    <datalist id="suggestions">
      {#each question.suggestions ?? [] as value (value)}<option {value}></option>{/each}
    </datalist>
  </Dialog>
{/if}
