import { isDeepStrictEqual } from 'node:util';
import type { PlayersFightView } from '#shared/fight.ts';
import type { Id } from '#shared/fields.ts';
import type { Shown } from '#shared/player-screen.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { handOver } from '../audience/view-for.ts';
import { fightIn, isThere, showingOf } from './showing.ts';
import { shown } from './shown.ts';

/** Something that is gone leaves the screen for good, or bringing it back would show it again. */
export function clearIfGone(file: CampaignFile): void {
  const what = shown.get(file);
  if (what && !isThere(file, what)) shown.set(file, null);
}

/** Who is in sight, by what name, and whether with their numbers. */
function castOf({ figures, sides }: PlayersFightView): Set<string> {
  return new Set(figures.map(({ who, name, side }) => JSON.stringify([who, name, sides[side]])));
}

/** A fight's moves may be taken back in full view, as long as nobody comes into sight and nothing is reworded. */
function watchingFight(file: CampaignFile, encounterId: Id): () => boolean {
  const before = fightIn(file, encounterId);
  const seen = before && handOver(file, 'party', 'fight', before);
  return () => {
    const now = fightIn(file, encounterId);
    if (!seen || now?.id !== before.id) return false;
    return (
      castOf(handOver(file, 'party', 'fight', now)).isSubsetOf(castOf(seen)) &&
      isDeepStrictEqual(handOver(file, 'party', 'fight', { ...now, fight: before.fight }), seen)
    );
  };
}

/** Returns a test of whether players would still see nothing but what they see now. */
function watching(file: CampaignFile, what: Shown): () => boolean {
  if (what.kind === 'fight') return watchingFight(file, what.id);
  function telling(): unknown {
    const showing = showingOf(file, what);
    return showing?.kind === 'clock' ? showing.view.name : showing;
  }
  const before = telling();
  return () => isDeepStrictEqual(telling(), before);
}

/**
 * Call it before an undo or a redo, and what it returns afterwards. The GM cannot see what those will bring back, so
 * the screen is cleared if they change what it says.
 */
export function guardScreen(file: CampaignFile): () => void {
  const what = shown.get(file);
  const isAsBefore = what && watching(file, what);
  return () => {
    if (isAsBefore && isDeepStrictEqual(shown.get(file), what) && !isAsBefore()) shown.set(file, null);
  };
}
