import { expect, test } from 'vitest';
import { api } from '#main/api/table.ts';
import { games } from '#main/rules/games/index.ts';
import { scratchFolder } from '#test/support/campaign.ts';
import { commandsOf } from './deeds/all.ts';
import { NOT_MODELLED, OUTSIDE_THE_BOOKS } from './exceptions.ts';
import { gameIn } from './games.ts';
import { playLaws, STEPS } from './sequences.ts';

const modelled = [...new Set(Object.keys(STEPS).flatMap(commandsOf))];
const tally = { steps: 0, played: new Set() };

test.each(games.map(({ id }) => id))('%s: the books obey the five laws', async (gameId) => {
  const game = await gameIn(scratchFolder(), gameId);
  const seed = 1000 * games.findIndex(({ id }) => id === gameId);
  await expect(playLaws(game, { seed, steps: 700, tally })).resolves.toBeUndefined();
});

test('sequences like those play every command that the model claims, and no other', async () => {
  for (let more = 1; more <= 18 && tally.played.size < modelled.length; more++) {
    const game = await gameIn(scratchFolder(), games[more % games.length].id);
    await playLaws(game, { seed: 10_000 * more, steps: 400, tally });
  }
  expect([...tally.played].sort()).toEqual(modelled.toSorted());
});

test('every command is either played by the model, or an exception with a reason', () => {
  const commands = Object.keys(api).filter((name) => ['command', 'task'].includes(api[name].kind));
  const exceptions = Object.values({ ...OUTSIDE_THE_BOOKS, ...NOT_MODELLED }).flat();
  expect([...modelled, ...exceptions].sort()).toEqual(commands.sort());
});
