<!-- @component What a support gives: its uses, timing and effect. -->
<script lang="ts">
  import Ours from '#renderer/ui/Ours.svelte';
  import type { Support } from '#shared/content/supports.ts';
  import { counted, dotted } from '#shared/wording.ts';

  const { support }: { support: Support } = $props();

  const { uses, delay, lasts, stores } = $derived(support);
</script>

<p>
  {dotted([
    uses === null ? 'Unlimited uses' : counted(uses, 'use'),
    delay > 0 && `arrives after ${counted(delay, 'round')}`,
    lasts > 1 && `lasts ${lasts} rounds`,
    ...stores.map(({ name, count }) => `${count} × ${name}`),
  ])}
  <Ours why={support.inferred} />
</p>
<p class="muted">{support.summary} {support.restriction}</p>
