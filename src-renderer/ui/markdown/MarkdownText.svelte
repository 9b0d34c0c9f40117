<!-- @component Markdown source, shown as the GM or some players would read it. For a list, have its query return trees. -->
<script lang="ts">
  import type { Audience } from '#shared/records.ts';
  import { live } from '../../api/live.svelte.ts';
  import Markdown from './Markdown.svelte';

  interface Props {
    text: string;
    audience?: Audience | 'gm';
    inline?: boolean;
  }
  const { text, audience = 'gm', inline = false }: Props = $props();

  const prose = live('prose/read', () => ({ text, audience }));
</script>

<Markdown prose={prose.value ?? []} links={audience === 'gm'} {inline} />
