<!-- @component A guess, which the GM can change. -->
<script lang="ts">
  import type { Question } from '#shared/import.ts';

  const { question, onanswer }: { question: Question; onanswer: (id: string, answer: string) => void } =
    $props();
</script>

<label>
  <span class="ellipsis" title={question.label}>{question.label}</span>
  <select
    value={question.answer}
    onchange={({ currentTarget }) => onanswer(question.id, currentTarget.value)}
  >
    {#each question.options as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-width: 0;
    font-size: 13px;
  }
  select {
    flex: none;
    width: var(--answer-width, auto);
    min-height: 24px;
    padding-block: 0;
  }
</style>
