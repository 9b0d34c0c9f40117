<!-- @component Everything that a mission owns by way of support: its allowance, requests and kit. -->
<script lang="ts">
  import IssuedKit from '../equipment/IssuedKit.svelte';
  import Allowance from './Allowance.svelte';
  import KitTable from './KitTable.svelte';
  import Requests from './Requests.svelte';

  const { missionId }: { missionId: number } = $props();
</script>

<Allowance {missionId} />
<Requests {missionId} />
<KitTable {missionId} />
<IssuedKit {missionId} />
