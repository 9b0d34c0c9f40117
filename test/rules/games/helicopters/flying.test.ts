import { describe, expect, it } from 'vitest';
import { viewFightForPlayers } from '#main/rules/encounter/view.ts';
import { gridFrom, inSight } from '#main/rules/games/helicopters/fight/grid.ts';
import { expectSoundFights } from '#test/support/fights.ts';
import { mapWith, sorties, square } from '#test/support/sortie.ts';

const { rules, aircraft, unit, mission } = sorties();
const gunship = (at, rest) => aircraft('gunship', at, { weapons: ['cannon'], ...rest });

describe('the map', () => {
  it('is blocked by high ground between two squares, the same both ways', () => {
    const grid = gridFrom(mapWith({ C3: '#', F7: '#', G2: '#', D9: '#' }));
    expect(
      [
        ['A1', 'E5'],
        ['A1', 'C3'],
        ['C3', 'C8'],
        ['A1', 'A9'],
      ].map(([a, b]) => inSight(grid, square(a), square(b))),
    ).toEqual([false, true, true, true]);
    const squares = [...Array(144).keys()];
    expect(squares.every((a) => squares.every((b) => inSight(grid, a, b) === inSight(grid, b, a)))).toBe(
      true,
    );
  });

  it('refuses unknown terrain, and a start that is off it', () => {
    expect(() => gridFrom(['..?'])).toThrow('of the signs');
    expect(() => mission([gunship('M1'), unit('truck', 'A1')])).toThrow('ends at L12');
  });

  it('takes the size that it is given, and can be painted in play', () => {
    const table = mission([gunship('D3'), unit('truck', 'A1')], {
      board: ['+....'],
      values: { width: 4, height: 3 },
    });
    table.edit({ kind: 'intervene', choice: { action: 'terrain', at: 5, terrain: 1 } });
    expect(rules.fight.layout(table.fight)).toEqual(['+...', '.#..', '....']);
  });
});

describe('detection', () => {
  const lurking = (pilot) =>
    mission(
      [gunship('F12', pilot), unit('rebel', 'F2', { hidden: true }), unit('rebel', 'A1', { hidden: true })],
      { board: mapWith({ A2: '#', B2: '#' }) },
    );

  it('must beat Intelligence and electronics, in line of sight, and keeps the rest from the players', () => {
    const table = lurking({ features: ['sixth-sense'] });
    table.choose('stay');
    expect([table.asking(), table.dice()]).toEqual(['Rebel: Stay hidden', 2 + 3]);
    table.roll(2);
    expect([table.dice(), table.question().difficulty]).toEqual([2 + 3 + 2, 3]);
    table.roll(3);
    const { figures, board } = viewFightForPlayers(rules.fight, table.fight);
    expect([figures.map(({ who }) => who), board.tokens.map(({ who }) => who)]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });

  it('is 2 dice worse against stealth, and Pop Up Attack helps to stay hidden', () => {
    const table = mission([
      gunship('F12', { hidden: true, choices: { option: 'stealth' }, features: ['pop-up-attack'] }),
      unit('sam', 'F2'),
    ]);
    table.idleTo('SAM Launcher: man');
    table.choose('stay');
    expect(table.dice()).toBe(2 + 2 + 3);
    table.roll(0);
    expect(table.dice()).toBe(2 + 5 - 2);
  });

  it('needs no roll for a Drone Pod’s own square', () => {
    const table = mission([
      aircraft('scout', 'F4', { weapons: [], choices: { option: 'drone-pod' } }),
      unit('rebel', 'F2', { hidden: true }),
    ]);
    table.choose({ action: 'move', to: square('F2'), silent: true });
    expect(table.units[1].hidden).toBe(false);
  });
});

describe('manoeuvres', () => {
  it('a Gun Run adds Physical and Speed successes, after the square has fired', () => {
    const table = mission([gunship('F6'), unit('truck', 'F2')]);
    table.choose({ action: 'gun-run', target: 1 });
    expect(table.dice()).toBe(3 + 7);
    table.roll(4);
    expect(table.asking()).toBe('Gun Truck: Attack');
    table.roll(0, 0);
    table.choose('attack');
    table.roll(0);
    expect([table.units[0].at, table.dice()]).toEqual([square('F2'), 5 + 3 + 4]);
  });

  it('Evasive must change square, costs 2 attack dice and adds to defence', () => {
    const table = mission([gunship('F6'), unit('light-armour', 'F2')]);
    expect(() => table.choose({ action: 'evasive', to: square('F6') })).toThrow('must be one of');
    table.choose({ action: 'evasive', to: square('F7') });
    table.roll(3);
    table.choose('attack');
    table.roll(9);
    expect(table.dice()).toBe(5 + 3 - 2);
    table.idleTo('Light Armour: attack');
    table.choose('attack');
    table.roll(1);
    expect(table.dice()).toBe(5 + 2 + 3);
  });

  it.each([
    [3, true],
    [2, false],
  ])('Unmask with %i against 2 leaves a direct shot hidden: %s', (successes, hidden) => {
    const table = mission([gunship('F6', { hidden: true }), unit('light-armour', 'F2')]);
    table.choose('unmask');
    table.roll(2, successes);
    table.choose('attack');
    expect([table.units[0].hidden, table.dice()]).toEqual([hidden, hidden ? 3 : 5]);
  });

  it('Designate lends its successes to one attack by a friend', () => {
    const table = mission([
      aircraft('scout', 'F6', { weapons: [] }),
      gunship('F12', { weapons: ['cannon', 'cannon'] }),
      unit('tank', 'F2'),
    ]);
    table.choose({ action: 'designate', target: 2 });
    expect(table.dice()).toBe(2 + 5);
    table.roll(4);
    table.choose('stay');
    const pools = [0, 1].map(() => {
      table.choose('attack');
      table.roll(9);
      const dice = table.dice();
      table.roll(0);
      return dice;
    });
    expect(pools).toEqual([8 + 4, 8]);
  });

  it.each([
    [1, 3, false],
    [3, 1, false],
    [4, 1, true],
  ])('a Break Away of %i against 4 takes %i attacks', (successes, attacks, clear) => {
    const table = mission([gunship('F3'), unit('rebel-rpg', 'F2', { hidden: true })]);
    table.idleTo('RPG: attack');
    table.choose('attack', 'break-away');
    expect(table.dice()).toBe(2 * 2);
    table.roll(4, successes);
    let taken = 0;
    for (; table.asking().endsWith(': Attack'); taken++) table.roll(0, 0);
    expect([taken, table.asking().includes('breaks away')]).toEqual([attacks, clear]);
  });
});

describe('infantry', () => {
  it.each([
    ['rebel', 1],
    ['rebel-gunner', 4],
  ])('under fire from a %s need %i successes to move', (shooter, difficulty) => {
    const table = mission([unit(shooter, 'F3', { side: 0 }), unit('rebel', 'F2')]);
    table.choose('stay', 'attack');
    table.roll(0, 0);
    table.choose({ action: 'move', to: square('F1') });
    expect([table.dice(), table.question().difficulty]).toEqual([2 + 2, difficulty]);
    table.roll(difficulty - 1);
    expect(table.units[1].at).toBe(square('F2'));
  });

  it('land from a transport, and win by ending a round alone on the objective', () => {
    const transport = aircraft('transport', 'F6', { weapons: [], crew: ['chiefs', 'leaders', 'troops'] });
    const table = mission([transport, unit('building', 'F1')], { board: mapWith({ F3: 'O' }) });
    table.choose({ action: 'land', to: square('F3') });
    expect(table.units.slice(2).map(({ origin, at }) => [origin, at])).toEqual([
      ['crew 2', square('F3')],
      ['crew 3', square('F3')],
    ]);
    table.idleToRound(2);
    expect(table.fight.outcome).toEqual({ winners: [0], reason: 'took the objective' });
  });
});

describe('rounds', () => {
  it('Self Repair mends a hit point on every fourth, and the twentieth ends in a draw', () => {
    const table = mission([
      aircraft('transport', 'F12', { weapons: [], choices: { option: 'self-repair' }, damage: { hp: 5 } }),
      unit('building', 'F1'),
    ]);
    const hp = [3, 4, 8].map((round) => {
      table.idleToRound(round + 1);
      return table.units[0].hp;
    });
    expect(hp).toEqual([5, 6, 7]);
    table.idleToRound(21);
    expect([table.fight.round, table.fight.outcome.winners]).toEqual([20, []]);
  });
});

describe('any mission', () => {
  it.each([
    ['steady', {}],
    ['aggressive', { missileValue: 'rolled', dice: 'd6-5' }],
    ['cautious', { damage: 'dice' }],
  ])('stays valid, ends, and repeats from its seed, with the %s tactic', async (tactic, switches) => {
    const game = sorties(switches);
    const hidden = true;
    const start = () =>
      game.start(
        [
          aircraft('gunship', 'F12', {
            weapons: ['lasers', 'glide-bomb', 'rocket-pods', 'anti-radiation'],
            features: ['never-say-die'],
            fate: 2,
            hidden,
          }),
          aircraft('scout', 'E12', {
            weapons: ['brilliant'],
            features: ['hey-good-looking'],
            crew: ['chiefs'],
            hidden,
          }),
          aircraft('transport', 'G12', { weapons: ['minigun'], crew: ['chiefs', 'troops', 'troops'] }),
          ...[
            ['tank', 'C2'],
            ['sam', 'K1'],
            ['building', 'F2'],
            ['rebel-rpg', 'F9'],
            ['rebel-gunner', 'F3'],
            ['rebel-atgm', 'B7'],
          ].map(([id, at]) => unit(id, at, { hidden })),
          { ...unit('gunship', 'A1', { weapons: ['cannon', 'air-to-air'] }), arrives: 2 },
        ],
        {
          sides: [{ tactic }, { tactic }],
          board: mapWith({ F3: 'O', C4: '#', D4: '#', F9: '+', E5: '~', F5: '~', H8: '#' }),
          supports: [...game.rules.content.supports.keys()].sort(
            (a, b) => ((a + tactic).length % 3) - ((b + tactic).length % 3),
          ),
        },
      );
    await expectSoundFights(
      game.rules,
      start,
      ({ figures, grants, profile }) => {
        const sound = figures.every(
          ({ hp, at, rounds, spent, profile: own }) =>
            hp >= 0 &&
            hp <= own.hp &&
            at >= 0 &&
            at < profile.terrain.length &&
            rounds.every((left) => left >= -1) &&
            (spent.fate ?? 0) <= (own.purse.fate ?? 0),
        );
        expect(
          sound &&
            grants.every(
              ({ usesLeft, stores }) => usesLeft >= 0 && Object.values(stores).every((left) => left >= 0),
            ),
        ).toBe(true);
      },
      { runs: 4, moves: 150 },
    );
  });
});
