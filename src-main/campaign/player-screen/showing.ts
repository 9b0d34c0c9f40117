import type { Id } from '#shared/fields.ts';
import type { Shown } from '#shared/player-screen.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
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
import { shown } from './shown.ts';

type Kind = Exclude<Shown['kind'], 'picture'>;

export type Showing =
  { [Each in Kind]: { kind: Each; view: PlayerView<Each> } }[Kind] | { kind: 'picture'; hash: string };

export function fightIn(
  file: CampaignFile,
  encounterId: Id,
): { id: Id; rules: FightRules; fight: Fight } | undefined {
  const record = encounters.live(file, encounterId) && latestFight(file, encounterId);
  return record && { id: record.id, rules: fightRulesOf(file), fight: stateOf(file, record) };
}

const FINDERS = {
  note: notes.live,
  character: characters.live,
  scene: scenes.live,
  clock: clocks.live,
  roll: rolls.live,
  fight: fightIn,
};

export function isThere(file: CampaignFile, what: Shown): boolean {
  return Boolean(what.kind === 'picture' ? findPicture(file, what.hash) : FINDERS[what.kind](file, what.id));
}

/** The players' view of one thing, as it stands now. Null if it is gone. */
export function showingOf(file: CampaignFile, what: Shown): Showing | null {
  if (what.kind === 'picture') return findPicture(file, what.hash) ? what : null;
  const { kind, id } = what;
  const record = FINDERS[kind](file, id);
  return record ? ({ kind, view: handOver(file, 'party', kind, record) } as Showing) : null;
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
