<script lang="ts">
  import { sceneName } from '#shared/scenes.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { editScene, type ShownScene } from './scene.ts';

  const { scene, onclose }: { scene: ShownScene; onclose: () => void } = $props();

  const open = campaign();
  const currencies = open.awardable;
  let currency = $state(currencies[0]?.id ?? '');
  let amount = $state<number | null>(null);
  let reason = $state('');

  async function submit(): Promise<void> {
    const reward = { currency, amount: amount ?? 0, reason: reason.trim() || sceneName(scene) };
    if ((await editScene(scene, { rewards: [...scene.rewards, reward] })) !== undefined) onclose();
  }
</script>

<Dialog title="Plan a reward" confirm="Add the reward" onsubmit={submit} {onclose}>
  <div class="row fields">
    <AmountInput
      required
      refuses="zero"
      label="Amount"
      currency={open.currencyById(currency)}
      bind:value={amount}
    />
    <label class="field grow">
      <span>Of</span>
      <select bind:value={currency}>
        {#each currencies as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  </div>
  <label class="field">
    <span>What for</span><input maxlength="200" placeholder={sceneName(scene)} bind:value={reason} />
  </label>
  <p class="muted">Once the scene is played, this is filled in for everyone on the Awards tab.</p>
</Dialog>
