<!-- @component Changes a support, or with none adds one of the GM's own. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { Support } from '#shared/content/supports.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from '../equipment/CountField.svelte';

  const { support, onclose }: { support?: Support; onclose: () => void } = $props();
  const form = draft(
    () => ['support', support?.id],
    () => {
      const { name, summary, uses, delay, lasts } = support ?? {
        name: '',
        summary: '',
        uses: 1,
        delay: 0,
        lasts: 1,
      };
      return { name, summary, uses, delay, lasts };
    },
  );

  async function submit(): Promise<void> {
    const changes = { ...form };
    const saving = support
      ? run('support/redefine', { supportId: support.id, changes })
      : run('support/define', changes);
    if ((await spend(form, saving)) !== undefined) onclose();
  }
</script>

<Dialog
  draft={form}
  title={support ? 'Change a support' : 'New support'}
  confirm={support ? 'Change' : 'Add support'}
  onsubmit={submit}
  {onclose}
>
  <label class="field"><span>Name</span><input required bind:value={form.name} /></label>
  <label class="field"><span>What it does</span><textarea bind:value={form.summary}></textarea></label>
  <div class="row fields">
    <CountField label="Uses (blank: no limit)" bind:value={form.uses} />
    <CountField label="Rounds to arrive" required min={0} bind:value={form.delay} />
    <CountField label="Rounds it lasts" required bind:value={form.lasts} />
  </div>
</Dialog>
