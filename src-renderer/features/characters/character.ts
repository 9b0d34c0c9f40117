import type { ResultOf } from '#main/api/table.ts';
import type { Feature } from '#shared/content/people.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { askForText } from '#renderer/ui/question.svelte.ts';

/** A character with everything that their screen shows. */
export type CharacterView = ResultOf<'characters/get'>;

/** Asks what a skill or specialisation is called, and writes it in. */
export async function writeIn(
  id: number,
  called: string,
  parent: { id: string; name: string },
): Promise<void> {
  const name = await askForText({
    title: `Write in a ${called} under ${parent.name}`,
    label: 'Name',
    confirm: 'Add',
    key: ['write-in', id, parent.id],
  });
  if (name) await run('characters/addWriteIn', { id, name, parent: parent.id });
}

/** Asks what a feature applies to, if it needs that. Undefined means that the GM cancelled. */
export async function subjectFor(
  characterId: number,
  { id, name, subjectPrompt, subjects }: Feature,
): Promise<string | undefined> {
  return subjectPrompt
    ? askForText({
        title: name,
        label: subjectPrompt,
        confirm: 'Take',
        suggestions: subjects,
        key: ['subject', characterId, id],
      })
    : '';
}
