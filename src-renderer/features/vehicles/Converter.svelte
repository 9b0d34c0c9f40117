<!-- @component Another edition's numbers on the left, and the working on the right as they are typed. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { amountsSchema } from '#shared/drafts.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';

  const { converters }: { converters: ResultOf<'vehicles/converters'> } = $props();

  const form = draft(
    () => ['conversion'],
    () => ({ chosen: '', name: '', typed: amountsSchema }),
  );
  let saved = $state('');

  const converter = $derived(converters.find(({ id }) => id === form.chosen) ?? converters[0]);
  const fields = $derived(
    (converter?.fields ?? []).map((field) => {
      const key = `${converter?.id}/${field.id}`;
      return { ...field, key, value: form.typed[key] === undefined ? field.example : form.typed[key] };
    }),
  );
  const input = $derived({
    converter: converter?.id ?? '',
    values: Object.fromEntries(fields.flatMap(({ id, value }) => (value === null ? [] : [[id, value]]))),
  });
  const working = live('vehicles/conversion', () => (converter ? input : null));

  const WHERE: Record<string, string> = {
    vehicles: 'is in the Library tab.',
    fittings: 'can be fitted from any vehicle’s Build tab.',
    items: 'is in the Equipment catalog.',
  };

  async function save(): Promise<void> {
    const { name } = form;
    const entry = await spend(form, run('vehicles/saveConversion', { ...input, name }), 'chosen', 'typed');
    if (!entry) return;
    saved = `${name} ${WHERE[entry.kind] ?? 'is saved.'}`;
  }
</script>

<Choice
  label="What to convert"
  options={converters}
  value={converter?.id}
  onchange={(id) => (form.chosen = id)}
/>
<form class="grid" onsubmit={save}>
  <Card title="From the original game">
    <ul class="lines">
      {#each fields as { key, name, min, max, fraction, value } (key)}
        <li>
          <label class="grow">
            <span class="grow">{name}</span>
            <input
              type="number"
              required
              {min}
              {max}
              step={fraction ? 'any' : 1}
              bind:value={() => value, (next) => (form.typed[key] = next)}
            />
          </label>
        </li>
      {/each}
    </ul>
  </Card>
  <Card title="The working">
    <Loaded query={working}>
      {#snippet children(steps)}
        <table>
          <tbody>
            {#each steps as { name, sum, result } (name)}
              <tr>
                <th scope="row">{name}</th><td class="muted">{sum}</td><td class="number"><b>{result}</b></td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Loaded>
    <div class="row fields">
      <label class="field grow"><span>Name</span><input required bind:value={form.name} /></label>
      <button class="primary">Save to the catalog</button><DraftMark of={form} />
    </div>
    <p class="good" role="status">{saved}</p>
  </Card>
</form>
