<!-- @component Adds to a past session some damage that a vehicle took. -->
<script lang="ts">
  import type { Amendment } from '#shared/retcons.ts';
  import { draft, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import type { ShownSession } from '../sessions/session.ts';
  import RetconDialog from './RetconDialog.svelte';

  const { session, onclose }: { session: ShownSession; onclose: () => void } = $props();

  const vehicles = live('vehicles/list');
  const about: DraftKey = $derived(['add-damage']);
  const form = draft(
    () => [...about, session.id],
    () => ({ vehicleId: undefined, partId: '', typed: 1 as number | null }),
  );
  const { vehicleId, partId, typed } = $derived(form);

  const parts = live('retcons/parts', () => (vehicleId ? { vehicleId } : null));
  const part = $derived(parts.value?.find(({ id }) => id === partId) ?? parts.value?.[0]);
  const steps = $derived(part?.most === 1 ? 1 : typed);
  const change: Amendment | null = $derived(
    vehicleId && part && steps ? { kind: 'addDamage', vehicleId, part: part.id, steps } : null,
  );
</script>

<RetconDialog {session} {about} fields={form} {change} {onclose}>
  <div class="row fields">
    <label class="field">
      <span>Vehicle</span>
      <select required bind:value={() => vehicleId ?? null, (id) => (form.vehicleId = id ?? undefined)}>
        {#each vehicles.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if part}
      <label class="field">
        <span>Damage</span>
        <select bind:value={() => part.id, (id) => (form.partId = id)}>
          {#each parts.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      {#if part.most > 1}
        <label class="field">
          <span>How much</span><input
            type="number"
            min="1"
            max={part.most}
            required
            bind:value={form.typed}
          />
        </label>
      {/if}
    {/if}
  </div>
</RetconDialog>
