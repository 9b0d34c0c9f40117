<!-- @component Values worked out from the ratings, with their working. Some can be typed over from paper. -->
<script lang="ts">
  import { Pencil } from 'lucide';
  import { workingOf } from '#shared/dice/pool.ts';
  import type { DerivedValue } from '#shared/sheet.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import Rollable from '#renderer/ui/Rollable.svelte';
  import type { CharacterView } from '../character.ts';

  const { character }: { character: CharacterView } = $props();

  function working({ modifiers, text }: DerivedValue): string {
    const parts = modifiers.filter(({ off }) => !off);
    return parts.length === 1 ? (parts[0]?.label ?? '') : workingOf(parts, text).join(', ');
  }

  const set = (derivedId: string, text: string) =>
    run('characters/setPrinted', { id: character.id, derivedId, text });

  async function typeOver({ id, name, text }: DerivedValue): Promise<void> {
    const typed = await askForText({
      key: ['printed', character.id, id],
      title: name,
      label: 'As it stands on paper',
      initial: text,
      confirm: 'Set',
    });
    if (typed) await set(id, typed);
  }
</script>

{#if character.sheet.derived.length > 0}
  <Card title="Worked out">
    <ul class="lines">
      {#each character.sheet.derived as value (value.id)}
        <li>
          <span class="grow">
            {value.name}
            <small class="muted">{working(value)}</small>
            <Ours why={value.inferred} />
          </span>
          {#if value.id in character.build.printed}
            <button class="small quiet" onclick={() => set(value.id, '')}>Use the formula</button>
          {/if}
          {#if value.printable}
            <button
              class="small quiet"
              title="Type over it"
              aria-label="Type over {value.name}"
              onclick={() => typeOver(value)}
            >
              <Icon of={Pencil} size={12} />
            </button>
          {/if}
          <b><Rollable pool={value.pool} characterId={character.id}>{value.text}</Rollable></b>
        </li>
      {/each}
    </ul>
  </Card>
{/if}
