<script lang="ts">
  import { sceneName } from '#shared/scenes.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { editScene, type ShownScene } from './scene.ts';

  const { scene, onclose }: { scene: ShownScene; onclose: () => void } = $props();

  const open = campaign();
  const currencies = open.awardable;
  const form = draft(
    () => ['reward', scene.id],
    () => ({ currency: currencies[0]?.id ?? '', amount: null, reason: '' }),
  );

  async function submit(): Promise<void> {
    const { currency, amount, reason } = form;
    const reward = { currency, amount: amount ?? 0, reason: reason.trim() || sceneName(scene) };
    if ((await spend(form, editScene(scene, { rewards: [...scene.rewards, reward] }))) !== undefined)
      onclose();
  }
</script>

<Dialog draft={form} title="Plan a reward" confirm="Add the reward" onsubmit={submit} {onclose}>
  <div class="row fields">
    <AmountInput
      required
      refuses="zero"
      label="Amount"
      currency={open.currencyById(form.currency)}
      bind:value={form.amount}
    />
    <label class="field grow">
      <span>Of</span>
      <select bind:value={form.currency}>
        {#each currencies as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  </div>
  <label class="field">
    <span>What for</span><input maxlength="200" placeholder={sceneName(scene)} bind:value={form.reason} />
  </label>
  <p class="muted">Once the scene is played, this is filled in for everyone on the Awards tab.</p>
</Dialog>
