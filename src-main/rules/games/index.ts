import { Refusal } from '#shared/refusal.ts';
import type { Game } from '../game.ts';
import { atz } from './atz/index.ts';
import { heavyGear } from './heavy-gear/index.ts';
import { helicopters } from './helicopters/index.ts';
import { openD6 } from './open-d6/index.ts';
import { starSmuggler } from './star-smuggler/index.ts';
import { xCorps } from './x-corps/index.ts';

/** The one registry of games. */
export const games: Game[] = [heavyGear, xCorps, helicopters, atz, starSmuggler, openD6];

export function gameById(id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game)
    throw new Refusal(`There is no game "${id}". Choose one of ${games.map((each) => each.id).join(', ')}.`);
  return game;
}
