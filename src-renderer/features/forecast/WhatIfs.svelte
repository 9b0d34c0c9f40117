<!-- @component The same encounter with one thing changed, side by side. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import type { ForecastSubject } from '#shared/forecast.ts';
  import WhatIfRow from './WhatIfRow.svelte';

  interface Props {
    subject: ForecastSubject;
    terms: ResultOf<'forecast/terms'>;
    /** The chance as things are. */
    base: number | undefined;
    brief: boolean;
    stopped: boolean;
  }
  const { subject, terms, base, brief, stopped }: Props = $props();

  /** By label: what the GM has added or taken away. */
  const chosen = $state<Record<string, boolean>>({});
  const isShown = ({ label, suggested }: (typeof terms.whatIfs)[number]): boolean =>
    chosen[label] ?? suggested ?? false;
  const offers = $derived([...new Map(terms.whatIfs.map((offer) => [offer.label, offer])).values()]);

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    chosen[select.value] = true;
    select.value = '';
  }
</script>

<ul class="lines" aria-label="What if">
  {#each offers.filter(isShown) as offer (offer.label)}
    <WhatIfRow
      {subject}
      {offer}
      {base}
      {stopped}
      stamp={terms.stamp}
      onremove={brief ? undefined : () => (chosen[offer.label] = false)}
    />
  {/each}
  {#if !brief}
    <li>
      <select class="grow" aria-label="Add a what-if" onchange={add}>
        <option value="">What if…</option>
        {#each Map.groupBy( offers.filter((offer) => !isShown(offer)), ({ heading }) => heading ) as [heading, group] (heading)}
          <optgroup label={heading}>
            {#each group as { label } (label)}<option>{label}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </li>
  {/if}
</ul>
