import { isDeepStrictEqual } from 'node:util';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { pins } from '../notebook/notes.ts';
import { wordsOf } from '../search/words.ts';
import { recordOf, showingNow } from './showing.ts';
import { shown } from './shown.ts';

/** Something that is gone leaves the screen for good, or bringing it back would show it again. */
export function clearIfGone(file: CampaignFile): void {
  const what = shown.get(file);
  if (what && !recordOf(file, what)) shown.set(file, null);
}

/** For a restored campaign, which would show whatever was on the screen when it was backed up. */
export function clearScreen(file: CampaignFile): void {
  if (shown.get(file)) file.writing(() => shown.set(file, null));
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return wordsOf(value).split(' ');
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

/** Runs an undo or a redo. If that lays open a word or a picture which the screen was hiding, it is cleared instead. */
export function keepingScreenSecrets<Result>(file: CampaignFile, work: () => Result): Result {
  const what = shown.get(file);
  // A fight that is taken back shows only what it has shown before.
  if (!what || what.kind === 'picture' || what.kind === 'fight') return work();
  const held = new Set(wordsIn([recordOf(file, what), pins.where(file, 'mapId = ?', what.id)]));
  const hidden = held.difference(new Set(wordsIn(showingNow(file))));
  const result = work();
  if (isDeepStrictEqual(shown.get(file), what) && wordsIn(showingNow(file)).some((word) => hidden.has(word)))
    shown.set(file, null);
  return result;
}
