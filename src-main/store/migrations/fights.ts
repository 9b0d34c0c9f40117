import { keepHordeEdge } from './fight-2/atz.ts';
import { splitLaunchers } from './fight-2/helicopters.ts';

/** Changes a saved fight in place. It is handed plain JSON, and uses none of the rules that later versions change. */
type FightUpgrade = (fight: Record<string, unknown>) => void;

/**
 * What takes a saved fight to each version after the first, by game. A fight is upgraded as it is read, so this
 * needs no new version of the file. A released entry is never edited.
 */
export const FIGHT_UPGRADES: readonly Partial<Record<string, FightUpgrade>>[] = [
  { atz: keepHordeEdge, helicopters: splitLaunchers },
];
