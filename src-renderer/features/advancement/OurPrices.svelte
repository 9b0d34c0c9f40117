<!-- @component Says that the prices of advances are unofficial, in a game where they are. -->
<script lang="ts">
  import { campaign } from '#renderer/app/campaign.ts';

  const open = campaign();
  const why = $derived(open.about.advancement?.inferred);
</script>

{#if why}<small class="muted">Unofficial: {why}</small>{/if}
