import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { copyFight } from '#main/rules/encounter/fight.ts';
import { answerChoice, playOn } from '#main/rules/encounter/tracker.ts';
import { missilesDestroyed } from '#main/rules/games/helicopters/fight/hits.ts';
import { mapWith, sorties } from '#test/support/sortie.ts';

const { rules, aircraft, unit, mission } = sorties();
const gunship = (weapons, rest) => aircraft('gunship', 'F12', { weapons, ...rest });

/** At the first unit's attacks, with it standing still. */
function ready(groups, plan, game = { mission }) {
  const table = game.mission(groups, plan);
  table.choose({ action: 'stay', silent: true });
  return table;
}

describe('an attack', () => {
  it('must beat the defence by 2 more against an aircraft, unless it is Anti-Aircraft', () => {
    for (const [weapon, needed] of [
      ['rocket-pods', 5],
      ['cannon', 3],
    ]) {
      const table = ready([gunship([weapon]), unit('uav', 'F11')]);
      table.choose('attack');
      table.roll(2);
      expect(table.question().difficulty).toBe(needed);
      table.roll(4);
      expect(table.log.includes('It misses UAV.')).toBe(needed > 4);
    }
  });

  it.each([
    ['brilliant', 3, 2, 'building', 8],
    ['minigun', 0, 1, 'tank', 0],
    ['gauss-gun', 1, 3, 'tank', 8],
  ])(
    'rolls the damage of %s (warhead %i) with a margin of %i, less the Armour of a %s',
    (weapon, load0, margin, target, dice) => {
      const table = ready([gunship([weapon]), unit(target, 'F11')]);
      table.choose({ action: 'attack', load0 });
      table.roll(0, margin);
      expect([table.asking(), table.dice()]).toEqual(['Pilot: Damage', dice]);
    },
  );

  it('costs a hit point a die under that house rule', () => {
    const game = sorties({ damage: 'dice' });
    const table = ready([gunship(['cannon']), unit('light-armour', 'F11')], {}, game);
    table.choose('attack');
    table.roll(0, 3, {});
    expect(table.units[1].hp).toBe(8 - (4 + 3 - 5));
  });

  it('is made twice a turn, each weapon once, and mixed weapons use the smallest pool', () => {
    const table = ready([
      gunship(['heavy-missile', 'rocket-pods', 'cannon', 'lasers']),
      unit('building', 'F6'),
    ]);
    table.choose({ action: 'attack', load0: 0, load1: 0 });
    table.roll(9);
    expect(table.dice()).toBe(5 + 1);
    table.roll(0);
    expect(table.question().options[0].fields.map(({ id }) => id)).toEqual([
      'target',
      'load2',
      'load3',
      'stunt',
    ]);
    table.choose('attack');
    table.roll(9, 0);
    expect(table.fight.round).toBe(2);
  });

  it('meets Wits, electronics and cover, but no cover if thermobaric and no Wits if unseen', () => {
    const defence = (load0, hidden) => {
      const table = ready([gunship(['brilliant'], { hidden }), unit('rebel', 'F6')], {
        board: mapWith({ F6: '+' }),
      });
      table.choose({ action: 'attack', load0 });
      expect(table.units[0].hidden).toBe(false);
      return table.dice();
    };
    expect([defence(0, false), defence(2, false), defence(2, true)]).toEqual([2 + 3 + 2, 2 + 3, 3]);
  });

  it.each([
    ['cannon', 'behind a hill', 'F6'],
    ['minigun', 'out of range', 'C12'],
    ['air-to-air', 'on the ground', 'F11'],
    ['anti-radiation', 'that has kept its sensors off', 'F11'],
    ['glide-bomb', 'that it has not flown towards', 'F11'],
  ])('is not offered with %s against a target %s', (weapon, _, at) => {
    const table = ready([gunship([weapon]), unit('truck', at)], { board: mapWith({ F8: '#' }) });
    expect(table.asking()).toBe('Gun Truck: manoeuvre and move');
  });

  it('drops glide bombs after closing, and needs no line of sight for them', () => {
    const table = mission([gunship(['glide-bomb']), unit('truck', 'F6')], { board: mapWith({ F8: '#' }) });
    table.choose({ action: 'move', to: 10 * 12 + 5 });
    expect(table.actions()).toContain('attack');
  });

  it('homes on a radar that has searched for an aircraft, at 3 off its electronics', () => {
    const table = ready([gunship(['anti-radiation'], { hidden: true }), unit('sam', 'F2')]);
    table.choose('stay');
    table.roll(0, 1);
    table.idleTo('Pilot: attack');
    table.choose('attack');
    expect(table.dice()).toBe(2 + 3 - 3);
    table.roll(0);
    expect(table.dice()).toBe(5 + 8);
  });

  it('bursts over friends in the square too, unless the pilot has Blue on Black', () => {
    const defenders = (features) => {
      const groups = [
        gunship(['rocket-pods'], { features }),
        unit('rebel', 'F6'),
        unit('truck', 'F6'),
        unit('rebel', 'F6', { side: 0 }),
      ];
      const table = ready(groups);
      table.choose({ action: 'attack', load0: 1 });
      return table.rollAll('Defence', 0);
    };
    expect([defenders([]), defenders(['blue-on-black'])]).toEqual([3, 2]);
  });

  it('adds Favourite Enemy, Weapon Master, a stunt, Hot Shot and Hey Good Looking', () => {
    const features = [
      { id: 'favourite-enemy', subject: 'tanks' },
      { id: 'weapon-master', subject: 'cannon' },
      'hot-shot',
      'hey-good-looking',
    ];
    const table = ready([gunship(['cannon'], { features }), unit('tank', 'F6')]);
    table.choose({ action: 'attack', stunt: 2, charm: true });
    table.roll(0);
    expect(table.dice()).toBe(5 + 3 + 2 + 3 + 2 + 1 + 2);
    expect(table.aftermath(0).uses).toEqual({ 'hey-good-looking': 1 });
  });

  it('gives each crewed door gun an attack of its own, on its gunner’s Physical', () => {
    const table = ready([
      aircraft('transport', 'F7', { weapons: ['minigun', 'minigun'], crew: ['chiefs', 'chiefs'] }),
      unit('truck', 'F6'),
    ]);
    expect(table.actions()).toEqual(['door-gun', 'door-gun', 'end']);
    table.choose({ action: 'door-gun', arm: 1 });
    table.roll(0);
    expect(table.dice()).toBe(2 + 3);
  });
});

describe('a volley', () => {
  it('loses one missile for each multiple of its value that point defence beats', () => {
    expect([0, 3, 4, 6, 7, 10].map((successes) => missilesDestroyed(successes, 3))).toEqual([
      0, 0, 1, 1, 2, 3,
    ]);
  });

  it.each([
    [['rocket-pods'], 10],
    [['heavy-missile'], 3],
    [['heavy-missile', 'heavy-missile'], 6],
  ])('from %j is at most %i', (weapons, most) => {
    const table = ready([gunship(weapons), unit('tank', 'F6')]);
    expect(() => table.choose({ action: 'attack', volley0: most + 1 })).toThrow(`from 1 to ${most}`);
    table.choose({ action: 'attack', volley0: most });
    expect(table.units[0].shots).toBe(most);
  });

  it('is wasted whole on a miss, and empties launchers in turn', () => {
    const table = ready([gunship(['heavy-missile', 'heavy-missile']), unit('tank', 'F6')]);
    table.choose({ action: 'attack', volley0: 4 });
    table.roll(3, 3);
    expect(table.aftermath(0).vehicle.mounts.map(({ spent }) => spent)).toEqual([3, 1]);
    expect(table.units[1].hp).toBe(10);
  });

  it.each([
    ['in the open', {}, 5],
    ['from behind a hill', { F9: '#' }, 3],
  ])('is fired on in each square that a defender sees it enter: %s', (_, signs, rolls) => {
    const table = ready([gunship(['brilliant']), unit('tank', 'F7')], { board: mapWith(signs) });
    table.choose({ action: 'attack', load0: 3 });
    table.roll(0, 5);
    expect(table.question().difficulty).toBe(3 + 1 + 1);
    expect(table.rollAll('Point defence', 0)).toBe(rolls);
  });

  it('faces half the rolls if it is fast, and one more each for Fast Tracking and lasers', () => {
    const rolls = (weapons, option) => {
      const table = mission([gunship(weapons, { choices: { option } }), unit('sam', 'F7')]);
      table.idleTo('SAM Launcher: attack');
      table.choose('attack');
      table.roll(5, 0);
      return table.rollAll('Point defence', 0);
    };
    expect([rolls([], 'stealth'), rolls(['lasers'], 'fast-tracking')]).toEqual([3, 9]);
  });

  it.each([
    ['heavy-missile', 3, 8, 2 * (12 + 1 - 3)],
    ['rocket-pods', 10, 4, 4 + 1 - 1 + 8],
  ])(
    'of %s adds each survivor’s damage, or a third of it for a rocket',
    (weapon, volley0, pointDefence, dice) => {
      const table = ready([gunship([weapon]), unit('sam', 'F11')]);
      table.choose({ action: 'attack', load0: 0, volley0 });
      table.roll(0, 1, pointDefence);
      expect(table.dice()).toBe(dice);
    },
  );

  it('rolls its value under that house rule', () => {
    const table = ready(
      [gunship(['brilliant']), unit('tank', 'F11')],
      {},
      sorties({ missileValue: 'rolled' }),
    );
    table.choose('attack');
    table.roll(0, 1);
    expect([table.asking(), table.dice()]).toEqual(['Pilot: Countermeasures', 5 + 3]);
    table.roll(0);
    expect(table.question().difficulty).toBe(2);
  });
});

describe('a preview', () => {
  it.each([{}, { missileValue: 'rolled' }, { damage: 'dice' }])(
    'agrees with 4,000 real attacks under %j',
    (switches) => {
      const game = sorties(switches);
      const table = ready([gunship(['rocket-pods', 'cannon']), unit('sam', 'F8')], {}, game);
      const choice = { action: 'attack', load0: 1, volley0: 3, load1: 0 };
      const [damaged, killed] = table.preview(choice).results;
      answerChoice(game.rules.fight, table.fight, choice);
      const random = seedrandom.alea('preview');
      const left = Array.from({ length: 4000 }, () => {
        const fight = copyFight(table.fight);
        playOn(game.rules.fight, fight, random, ({ type }) => (type === 'roll' ? 'dice' : 'gm'));
        return fight.figures[1].hp;
      });
      expect(Math.abs(left.filter((hp) => hp === 0).length / 4000 - killed.chance)).toBeLessThan(0.025);
      expect(Math.abs(left.filter((hp) => hp > 0 && hp < 6).length / 4000 - damaged.chance)).toBeLessThan(
        0.025,
      );
    },
  );
});

describe('being shot down', () => {
  function underFire(options) {
    const table = mission([aircraft('transport', 'F12', { weapons: [], ...options }), unit('tank', 'F2')]);
    table.idleTo('Tank: attack');
    table.choose('attack');
    return table;
  }

  it('kills whoever aboard fails Physical at 2', () => {
    const table = underFire({ crew: ['troops', 'troops'] });
    table.roll(3, 0, 10, 2, 1, 2);
    expect(table.units.map(({ status }) => status)).toEqual(['down', 'active', 'dead', 'down']);
    expect(table.aftermath(0)).toMatchObject({
      dead: false,
      conditions: { wounds: 'down' },
      vehicle: { destroyed: true },
    });
    expect([table.units[2].origin, table.aftermath(2).dead]).toEqual(['crew 1', true]);
  });

  it('never kills Patrick', () => {
    const table = underFire({ features: ['patrick'] });
    table.roll(3, 0, 10);
    expect([table.units[0].status, table.fight.outcome.winners]).toEqual(['down', [1]]);
  });

  it('is cancelled once by Never Say Die', () => {
    const table = underFire({ features: ['never-say-die'] });
    table.roll(3, 0, 10);
    table.choose('invoke');
    expect(table.aftermath(0)).toMatchObject({
      uses: { 'never-say-die': 1 },
      vehicle: { damage: { hp: 9 } },
    });
    table.idleTo('Tank: attack');
    table.choose('attack');
    table.roll(3, 0, 1);
    expect(table.asking()).toBe('Pilot: Survive');
  });

  it('is avoided by a point of fate that makes up the one success short', () => {
    const table = underFire({ fate: 1 });
    table.roll(2, { faces: [7, 1, 1, 1, 1, 1, 1, 1, 1], boost: { id: rules.fight.boosts[0].id, count: 1 } });
    expect([table.units[0].hp, table.units[0].spent]).toEqual([10, { fate: 1 }]);
  });
});
