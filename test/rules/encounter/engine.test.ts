import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { reinforce } from '#main/rules/encounter/edits.ts';
import { playOn } from '#main/rules/encounter/tracker.ts';
import { viewFightForPlayers } from '#main/rules/encounter/view.ts';
import { d6 } from '#test/support/d6.ts';
import { atTheTable, fightOf } from '#test/support/fights.ts';

const game = d6('x-corps');
const one = (side, name, more = {}) => ({
  side,
  person: game.someone({}, { name, kit: ['handgun'] }),
  ...more,
});
const start = (groups, sides = []) => atTheTable(game, fightOf(game, groups, { sides }));
const pair = (sides) => start([one(0, 'Ana'), one(1, 'Bo')], sides);
const idleUntil = (table, round) => {
  while (table.fight.round < round && !table.fight.outcome) table.roll(0);
};

describe('sides and goals', () => {
  test('a side that is yet to arrive keeps the fight open, and arrives on its round', () => {
    const table = start([one(0, 'Ana'), one(1, 'Bo', { arrives: 3 })]);
    idleUntil(table, 2);
    expect(table.fight.figures[1].status).toBe('waiting');
    idleUntil(table, 3);
    expect(table.log.slice(-2)).toEqual(['Round 3 begins.', 'Bo is in the fight.']);
  });

  test('allies cannot be attacked, and win together', () => {
    const table = start(
      [one(0, 'Ana'), one(1, 'Bo'), one(2, 'Cy')],
      [{}, { alliances: [{ round: 2, team: 0 }] }],
    );
    idleUntil(table, 2);
    table.roll(5, 0, 0);
    expect(table.log).toContain('Side 1: now allied with Side 0.');
    expect(table.question().options[0].fields[0].choices).toEqual([{ value: 2, name: 'Cy (15 m)' }]);
    table.edit({ kind: 'withdraw', side: 2, status: 'surrendered' });
    expect(table.view().outcome).toEqual({
      winners: [0, 1],
      text: 'The fight ends in round 2: Side 0 and Side 1 won the field.',
    });
  });

  test('holding out is won when the last round has been played, not before', () => {
    const table = pair([{ goal: { kind: 'hold', rounds: 2 } }]);
    idleUntil(table, 2);
    table.roll(0, 5);
    expect(table.fight.outcome).toBeNull();
    table.choose('pass');
    expect(table.fight.outcome).toEqual({ winners: [0], reason: 'held out' });
  });

  test('a side breaks only when each of its groups has lost its number', () => {
    const table = start(
      [
        one(0, 'Ana'),
        one(1, 'Hound', { count: 2, breaksAfter: 2 }),
        one(1, 'Trooper', { count: 2, breaksAfter: 1 }),
      ],
      [{}, { whenBroken: 'surrendered' }],
    );
    for (const who of [1, 3]) table.edit({ kind: 'status', who, status: 'down' });
    idleUntil(table, 2);
    expect(table.fight.outcome).toBeNull();
    table.edit({ kind: 'status', who: 2, status: 'dead' });
    idleUntil(table, 3);
    expect(table.fight.figures[4].status).toBe('surrendered');
  });

  test('a fight that nobody can finish is a draw', () => {
    const table = pair();
    idleUntil(table, Infinity);
    expect([table.fight.round, table.fight.outcome.winners]).toEqual([game.fight.lastRound, []]);
  });
});

describe('the GM', () => {
  test.each([
    [(table) => table.choose('pass'), 'waiting for a roll'],
    [(table) => table.roll([1, 2]), 'needs more dice'],
    [(table) => table.roll([1, 2, 7]), 'cannot show 7'],
    [(table) => table.roll({ boost: { id: 'guts', count: 1 } }), 'nothing like that to spend'],
    [
      (table) => table.edit({ kind: 'figure', who: 0, values: { cover: 1.5 } }),
      'Cover must be a whole number from 0 to 30.',
    ],
    [(table) => table.edit({ kind: 'figure', who: 0, values: { wound: 9 } }), 'Wounds must be one of'],
    [(table) => table.edit({ kind: 'status', who: 7, status: 'down' }), 'no figure 7'],
    [(table) => table.edit({ kind: 'team', side: 5, team: 0 }), 'no side 6'],
    [(table) => table.edit({ kind: 'tactic', side: 0, tactic: 'berserk' }), 'no tactic "berserk"'],
  ])('is refused bad input, and the fight stays as it was (%#)', (act, message) => {
    const table = pair();
    const before = JSON.stringify(table.view());
    expect(() => act(table)).toThrow(message);
    expect(JSON.stringify(table.view())).toBe(before);
  });

  test('takes out the figure whose turn it is, and play moves on', () => {
    const table = start([one(0, 'Ana'), one(0, 'Al'), one(1, 'Bo')]);
    table.roll(9, 8, 7);
    table.edit({ kind: 'status', who: 0, status: 'removed' });
    expect(table.question().prompt).toBe('Al acts on 8.');
  });

  test('reopens a finished fight with reinforcements', () => {
    const table = pair();
    table.edit({ kind: 'figure', who: 1, values: { wound: 5 } });
    expect(() => table.roll(3)).toThrow('This fight is over.');
    const members = [{ name: 'Cy', origin: '', person: one(1, 'Cy').person, purse: {}, vehicle: null }];
    expect(
      reinforce(game.fight, table.fight, { side: 1, arrives: 1, breaksAfter: 0, values: {}, members })[0]
        .text,
    ).toBe('Added to Side 1: Cy.');
    expect(table.question().prompt).toBe('Ana: Initiative');
  });

  test('can leave the dice and the enemy to play themselves', () => {
    const table = pair();
    playOn(game.fight, table.fight, seedrandom.alea('on'), ({ type, side }) =>
      side !== 0 ? 'tactic' : type === 'roll' ? 'dice' : 'gm',
    );
    expect(table.question()).toMatchObject({ type: 'choice', who: 0 });
  });

  test('cannot start a fight of nobody, or of more than 1,000', () => {
    expect(() => start([one(0, 'Ana', { count: 0 })])).toThrow('Add someone');
    expect(() => start([one(0, 'Ana'), one(1, 'Bo', { count: 1000 })])).toThrow('at most 1,000 figures');
  });
});

test('the players see no enemy numbers, and nobody hidden or still to come', () => {
  const groups = [
    one(0, 'Ana'),
    one(1, 'Bo'),
    one(1, 'Lurker', { values: { hidden: true } }),
    one(2, 'Latecomer', { arrives: 4 }),
  ];
  const table = start(groups, [{}, {}, { name: 'Chandra' }]);
  table.roll(8, 17, 29);
  const view = viewFightForPlayers(game.fight, table.fight);
  expect(JSON.stringify(view)).not.toMatch(/Lurker|Latecomer|Chandra|17|29/);
  expect(view.figures.map(({ stats }) => stats.length > 0)).toEqual([true, false]);
  expect(view.acting).toBeNull();
});

describe('a side that fights a few at a time', () => {
  const crowd = () => start([one(0, 'Ana'), one(1, 'Bo', { count: 4 })], [{}, { atOnce: 2 }]);
  const statuses = ({ fight }) => fight.figures.slice(1).map(({ status }) => status);

  test('brings on only as many as have fallen, as the next round begins', () => {
    const table = crowd();
    idleUntil(table, 8);
    expect(statuses(table)).toEqual(['active', 'active', 'waiting', 'waiting']);
    table.edit({ kind: 'status', who: 1, status: 'dead' });
    idleUntil(table, 9);
    expect(statuses(table)).toEqual(['dead', 'active', 'active', 'waiting']);
  });

  test('has someone who recovers wait for a gap', () => {
    const table = crowd();
    table.edit({ kind: 'figure', who: 1, values: { wound: 4 } });
    idleUntil(table, 2);
    table.edit({ kind: 'figure', who: 1, values: { wound: 1 } });
    expect(statuses(table)).toEqual(['waiting', 'active', 'active', 'waiting']);
  });
});
