<script lang="ts">
  import { connection } from '../api/connection.svelte.ts';
  import Start from '../features/start/Start.svelte';
  import { keepFocus } from '../ui/keep-focus.ts';
  import QuestionDialog from '../ui/QuestionDialog.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import Jobs from './Jobs.svelte';
  import OpenCampaign from './OpenCampaign.svelte';
  import './theme.svelte.ts';
</script>

<svelte:window onfocusout={keepFocus} />

{#if connection.campaign}
  <!-- Nothing of one campaign's screens outlives it. -->
  {#key connection.campaign}<OpenCampaign />{/key}
{:else if connection.campaign === null}
  <Start />
{/if}
<QuestionDialog />
<Jobs />
<Toasts />
