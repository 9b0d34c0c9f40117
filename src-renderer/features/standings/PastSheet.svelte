<!-- @component A character as they stood after any session. Nothing here can be changed. -->
<script lang="ts">
  import { sessionName } from '#shared/sessions.ts';
  import { dotted, timesOver } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';

  const { id }: { id: number } = $props();

  const open = campaign();
  const asked = $derived(Number(route.query.get('after') ?? NaN));
  let after = $derived(Number.isInteger(asked) && asked >= 0 ? asked : Number.MAX_SAFE_INTEGER);
  const query = live('standings/character', () => ({ id, after }));
</script>

<Loaded {query}>
  {#snippet children(then)}
    <Card>
      <label>
        <span class="nowrap">After session</span>
        <input
          class="grow"
          type="range"
          min="0"
          max={then.latest}
          bind:value={() => Math.min(after, then.latest), (number) => (after = number)}
        />
      </label>
      <div class="row">
        {#if then.session}
          <a href="#/sessions/{then.session.id}">
            <b>{sessionName({ ...then.session, number: then.number })}</b>
          </a>
          <span class="muted">
            {dotted([dayText(then.session.date), then.joined && !then.attended && 'not there'])}
          </span>
        {:else}<b>Before play began</b>{/if}
        {#if !then.joined}<span class="pill">not yet in the party</span>{/if}
        {#if then.status !== 'active'}<span class="pill bad">{then.status}</span>{/if}
        {#each then.hurts as hurt (hurt)}<span class="pill bad">{hurt}</span>{/each}
        <span class="grow"></span>
        {#each open.about.currencies.filter(({ id, quiet }) => !quiet || then.balances[id]) as { id, name } (id)}
          <span role="group" aria-label="{name} then">
            <span class="muted">{name}</span> <b><Amount currency={id} amount={then.balances[id] ?? 0} /></b>
          </span>
        {/each}
      </div>
      {#if then.advances.length > 0}<p class="good">Gained: {dotted(then.advances)}</p>{/if}
    </Card>
    <div class="grid" style:--column="220px">
      {#each then.sheet.groups as { name, head, lines } (name)}
        <Card title={name}>
          {#snippet actions()}<b>{head?.text}</b>{/snippet}
          <ul class="lines">
            {#each lines.filter(({ trained }) => trained || !head) as line (line.id)}
              <li><span class="grow">{line.name}</span><b>{line.text}</b></li>
            {/each}
          </ul>
        </Card>
      {/each}
      {#if then.sheet.features.length > 0}
        <Card title="Traits">
          <ul class="lines">
            {#each then.sheet.features as { name } (name)}<li>{name}</li>{/each}
          </ul>
        </Card>
      {/if}
    </div>
    <Card title="Equipment">
      <p>
        {dotted(then.gear.map(({ name, quantity }) => timesOver(quantity, name))) || 'None.'}
      </p>
    </Card>
  {/snippet}
</Loaded>
