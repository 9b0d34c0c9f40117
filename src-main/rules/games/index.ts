import { Refusal } from '#shared/refusal.ts';
import type { Game } from '../game.ts';

/** The one registry of games. */
export const games: Game[] = [];

export function gameById(id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game)
    throw new Refusal(`There is no game "${id}". Choose one of ${games.map((each) => each.id).join(', ')}.`);
  return game;
}
