import { shownSchema, type Shown } from '#shared/player-screen.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { handOver, type PlayerView } from '../audience/view-for.ts';
import { characters } from '../characters/characters.ts';
import { clocks } from '../clocks/clocks.ts';
import { rolls } from '../dice/rolls.ts';
import { encounters, fightRulesOf } from '../encounters/encounters.ts';
import { latestFight, stateOf } from '../encounters/fights.ts';
import { notes } from '../notebook/notes.ts';
import { findPicture } from '../pictures/pictures.ts';
import { scenes } from '../scenes/scenes.ts';
import { setting } from '../settings/setting.ts';

export const shown = setting('playerScreen', shownSchema.nullable().default(null));

type Kind = Exclude<Shown['kind'], 'picture'>;

export type Showing =
  { [Each in Kind]: { kind: Each; view: PlayerView<Each> } }[Kind] | { kind: 'picture'; hash: string };

/** The players' view of one thing, as it stands now. Null if it is gone. */
export function showingOf(file: CampaignFile, what: Shown): Showing | null {
  if (what.kind === 'picture') return findPicture(file, what.hash) ? what : null;
  const { kind, id } = what;
  switch (kind) {
    case 'note':
      return (
        notes.among(file, [id]).map((row) => ({ kind, view: handOver(file, 'party', kind, row) }))[0] ?? null
      );
    case 'character':
      return (
        characters.among(file, [id]).map((row) => ({ kind, view: handOver(file, 'party', kind, row) }))[0] ??
        null
      );
    case 'scene':
      return (
        scenes.among(file, [id]).map((row) => ({ kind, view: handOver(file, 'party', kind, row) }))[0] ?? null
      );
    case 'clock':
      return (
        clocks.among(file, [id]).map((row) => ({ kind, view: handOver(file, 'party', kind, row) }))[0] ?? null
      );
    case 'roll':
      return (
        rolls.among(file, [id]).map((row) => ({ kind, view: handOver(file, 'party', kind, row) }))[0] ?? null
      );
    case 'fight': {
      const record = encounters.among(file, [id]).length > 0 && latestFight(file, id);
      return record
        ? {
            kind,
            view: handOver(file, 'party', kind, { rules: fightRulesOf(file), fight: stateOf(file, record) }),
          }
        : null;
    }
  }
}

export function showingNow(file: CampaignFile): Showing | null {
  const what = shown.get(file);
  return what && showingOf(file, what);
}

/** Whether a picture is part of what the players see, and not just of the record behind it. */
export function showsPicture(part: unknown, hash: string): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return Object.entries(part).some(([key, value]) =>
    value === hash ? ['hash', 'picture', 'portrait'].includes(key) : showsPicture(value, hash),
  );
}
