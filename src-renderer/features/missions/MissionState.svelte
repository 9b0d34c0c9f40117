<script lang="ts">
  import type { Mission } from '#shared/missions.ts';

  const { state, outcome }: Pick<Mission, 'state' | 'outcome'> = $props();
</script>

<span class={['pill', { accent: state === 'active', good: outcome === 'won', bad: outcome === 'lost' }]}>
  {outcome ?? (state === 'active' ? 'under way' : state)}
</span>
