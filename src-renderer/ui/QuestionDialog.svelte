<script lang="ts">
  import { discard, draft } from '../api/draft.svelte.ts';
  import Dialog from './Dialog.svelte';
  import Effects from './Effects.svelte';
  import { openQuestion } from './question.svelte.ts';
  import StepLabel from './StepLabel.svelte';

  const question = $derived(openQuestion());
  const form = draft(
    () => question?.key ?? ['question'],
    () => ({ text: question?.initial ?? '' }),
  );

  function submit(): void {
    const text = form.text.trim();
    discard(form);
    question?.answer(text);
  }
</script>

{#if question}
  <Dialog
    wide={!!question.report?.effects.length}
    title={question.title}
    confirm={question.confirm}
    draft={form}
    onsubmit={submit}
    onclose={() => question?.answer(undefined)}
  >
    {#if question.message}<p>{question.message}</p>{/if}
    {#if question.report}<Effects onlyChanges preview={{ value: question.report }} />{/if}
    {#if question.steps}<ul class="lines">
        {#each question.steps as step (step.id)}<li><StepLabel {step} /></li>{/each}
      </ul>{/if}
    {#if question.label}
      <label class="field">
        <span>{question.label}</span><input
          list="suggestions"
          required
          pattern=".*\S.*"
          bind:value={form.text}
        />
      </label>
    {/if}
    <datalist id="suggestions">
      {#each question.suggestions ?? [] as value (value)}<option {value}></option>{/each}
    </datalist>
  </Dialog>
{/if}
