import { whyNameHides } from '#shared/markdown/marks/labels.ts';
import { NO_FIELD } from '../hiding.ts';
import type { ImportJob } from '../importer.ts';
import type { PersonDraft } from './draft.ts';

/** What is only kept goes in the GM's notes, and in the story too once it is revealed. */
export function screenedStory({ hiding }: ImportJob, { story = '' }: PersonDraft, kept: string[]): string[] {
  return [hiding.screen(story), ...kept.filter((text) => !hiding.holdsBack(text, NO_FIELD))].filter(Boolean);
}

export function screenedBio({ hiding }: ImportJob, bio: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(bio).map(([id, text]) => [id, hiding.screen(text)]));
}

/** Players know every player character, so a new one that is hidden comes in as an NPC. */
export function screenedKind(
  { hiding }: ImportJob,
  { kind, name, hiddenBecause = whyNameHides(name) }: PersonDraft,
): PersonDraft['kind'] {
  if (kind !== 'pc' || !hiddenBecause) return kind;
  return hiding.holdsBack(`All of ${name}, who comes in as an NPC`, hiddenBecause) ? 'npc' : kind;
}
