import { expect, it } from 'vitest';
import { keyOf, spreadTokens } from '#shared/board.ts';

const at = (x, y, more = {}) => ({ x, y, look: 'friend', ...more });
const boardWith = (tokens, more = {}) => ({
  ...{ width: 48, height: 48, tokenSize: 3, stack: { width: 12, height: 5 } },
  ...{ places: [], lines: [], legend: [], tokens, ...more },
});

it('keeps tokens on the board and off each other, and moves none that has room', () => {
  const drawn = spreadTokens(boardWith([at(30, 30), at(9, 9), at(9, 9), at(10, 9.5), at(0, 48)]));
  expect(drawn[0]).toMatchObject({ x: 30, y: 30 });
  expect(drawn[4]).toMatchObject({ x: 1.5, y: 46.5 });
  const apart = (a, b) => a === b || Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) >= 3;
  expect(drawn.every((a) => drawn.every((b) => apart(a, b)))).toBe(true);
});

it('explains each kind of thing on a board once, and nothing that is absent', () => {
  const tokens = [at(1, 1), at(5, 5), at(9, 9, { look: 'foe', hidden: true })];
  const board = boardWith(tokens, {
    legend: [{ ground: 'water', name: 'Water' }],
    lines: [{ look: 'shut' }],
  });
  expect(keyOf(board).map(({ name }) => name)).toEqual(['Water', 'Friend', 'Shut door', 'Undetected']);
});
