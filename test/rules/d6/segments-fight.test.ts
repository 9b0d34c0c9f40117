import { describe, expect, test } from 'vitest';
import { bandAt, mostBursts } from '#main/rules/d6/segments/fight/tables.ts';
import { d6 } from '#test/support/d6.ts';
import { atTheTable, fightOf } from '#test/support/fights.ts';

const game = d6('heavy-gear');
const { someone, vehicle } = game;
const once = (action) => ({ action, times: 1, more: false });
const pass = once('pass');
const shoot = (more = {}) => ({
  action: 'attack',
  weapon: 0,
  target: 1,
  bursts: 0,
  extra: 0,
  arc: 0,
  ...more,
});
const gunman = (kit = 'paxton-s59', ratings = {}, changes = {}) =>
  someone({ 'small-arms': '4D+1', ...ratings }, { kit: [kit], name: 'Ana', ...changes });
const pilot = someone({ gunnery: '5D', 'pilot-gear': '4D' });

function duel(first, second = {}, gap = 10, switches = {}, values = {}) {
  const rules = d6('heavy-gear', switches);
  const groups = [
    { side: 0, person: gunman(), ...first },
    { side: 1, person: someone({}, { name: 'Bo' }), ...second },
  ];
  return atTheTable(rules, fightOf(rules, groups, { values: { gap, ...values } }));
}

/** Plays an attack that hits and is not dodged, and gives the three pools. */
function poolsOf(table, attack, damage = 1) {
  table.choose(shoot(attack), pass);
  const codes = [table.question().code];
  table.roll(99);
  table.choose('take');
  codes.push(table.question().code);
  table.roll(damage);
  return [...codes, table.question().code];
}

function hitFor(table, damage, resistance, attack = {}) {
  poolsOf(table, attack, damage);
  table.roll(resistance);
  return table.fight.figures[1];
}

describe('actions and segments', () => {
  test('further actions, reactions and an injury each cost a die', () => {
    const table = duel(
      { person: gunman('paxton-s59', { 'small-arms': '6D+1' }, { conditions: { wounds: 'injured' } }) },
      { person: gunman() },
    );
    table.choose(shoot({ times: 3 }), shoot({ target: 0 }));
    expect(table.question().code).toBe('3D+1');
    table.roll(2, 12);
    table.choose('dodge');
    table.roll(20);
    expect(table.question().code).toBe('2D+1');
  });

  test.each([
    ['fails', 0],
    ['oneDie', 1],
  ])('with no dice left (%s) an attack rolls %i', (emptyPool, dice) => {
    const table = duel({ person: gunman('paxton-s59', { dexterity: '2D', 'small-arms': '2D+2' }) }, {}, 10, {
      emptyPool,
    });
    table.choose(shoot({ times: 3 }), pass);
    table.roll(Array(dice).fill(4));
    expect(table.log.find((line) => line.includes(' = '))).toMatch(dice ? '1D+2 = 6' : '= 0');
  });

  test('a higher Dexterity roll gets out of range before the shot', () => {
    const table = duel(
      { person: gunman('paxton-p9r') },
      { person: someone({ dexterity: '3D+2' }, { name: 'Jayde' }) },
      20,
    );
    table.choose(shoot(), 'flee');
    table.roll(17);
    expect(table.question()).toMatchObject({ prompt: 'Jayde: Priority', code: '3D+2' });
    table.roll(19);
    expect(table.log).toContain('Jayde falls back 30 m.');
    expect(table.log).toContain('Ana is too late: Jayde is down or out of reach.');
  });

  test('equal rolls act together, and a higher one can stop the other', () => {
    const play = (rolls) => {
      const table = duel({}, { person: gunman() });
      table.choose(shoot(), shoot({ target: 0 }));
      table.roll(...rolls);
      while (table.question()?.prompt.includes('about to be hit')) {
        table.choose('take');
        table.roll(20, 10);
      }
      return table.fight.outcome.winners;
    };
    expect([play([12, 12]), play([12, 13])]).toEqual([[], [1]]);
  });

  test('different actions are declared in order, and a move brings a blade into reach', () => {
    const table = duel({ person: gunman('cutlass') }, {}, 25);
    expect(table.question().options.map(({ label }) => label)).not.toContain('Cutlass');
    table.choose({ action: 'close', target: 1, more: true }, shoot(), pass);
    expect(table.question()).toMatchObject({ code: '2D', difficulty: 10 });
    table.roll(14);
    expect(table.question().options.map(({ label }) => label)).toEqual([
      'Dodge',
      'Melee Parry',
      'Strike back: Brawling',
      'Take the hit',
    ]);
    table.choose({ action: 'counter', weapon: 0 });
    expect(table.question()).toMatchObject({ code: '2D', difficulty: 5 });
  });

  test('a pursuer gains only by winning the Dexterity roll', () => {
    const gapAfter = (rolls) => {
      const table = duel({}, {}, 10);
      table.choose({ action: 'close', target: 1 }, 'flee');
      table.roll(...rolls);
      return table.fight.figures[0].at;
    };
    expect([gapAfter([9, 9]), gapAfter([10, 9])]).toEqual([0, 10]);
  });
});

describe('range and rate of fire', () => {
  test.each([
    [3, 10],
    [15, 10],
    [16, 15],
    [30, 15],
    [31, 20],
    [60, 20],
    [61, 30],
    [120, 30],
  ])('at %i m a 30 m weapon needs %i', (gap, difficulty) => {
    expect(duel({}, {}, gap).preview(shoot()).summary).toMatch(`4D+1 against ${difficulty} `);
  });

  test('there is no shot past four times the range', () => {
    expect(bandAt(121, 30)).toBe(-1);
    expect(() => duel({}, {}, 121).choose(shoot())).toThrow('cannot be done now');
  });

  test('point blank keeps the band’s difficulty', () => {
    expect(duel({ person: gunman('socorro-6mm') }, {}, 3).preview(shoot()).summary).toMatch('against 15');
  });

  test.each([
    [3, '6D+1', '5D+2'],
    [4, '4D+3', '5D+2'],
    [30, '6D+1', '3D+4'],
    [60, '4D+3', '3D+4'],
    [120, '4D+1', '3D+2'],
  ])('two bursts at %i m make %s to hit and %s damage', (gap, attack, damage) => {
    expect(poolsOf(duel({}, {}, gap), { bursts: 2 })).toEqual([attack, damage, '3D']);
  });

  test.each([
    [2, 3, 0],
    [3, 3, 1],
    [6, 1, 1],
    [6, 3, 1],
    [10, 3, 1],
    [11, 3, 2],
    [20, 3, 2],
    [21, 3, 3],
    [21, 1, 1],
    [50, 2, 2],
  ])('%i rounds at ROF %i make %i bursts', (rounds, rof, bursts) =>
    expect(mostBursts(rounds, rof)).toBe(bursts),
  );

  test.each([
    [9, 3, 30],
    [9, 1, 19],
    [0, 0, 1],
    [24, 1, 30],
  ])('with %i spent, %i bursts leave %i spent', (roundsSpent, bursts, after) => {
    const person = gunman();
    person.gear[0].roundsSpent = roundsSpent;
    const table = duel({ person });
    poolsOf(table, { bursts });
    expect(table.aftermath(0).roundsSpent).toEqual({ 'paxton-s59': after });
  });

  test.each([
    [7, 'Ana: Damage'],
    [8, 'Ana declares this round’s actions.'],
  ])('a dodge of %i is added to difficulty 15 against a 22', (dodge, next) => {
    const table = duel({}, {}, 30);
    table.choose(shoot(), pass);
    table.roll(22);
    table.choose('dodge');
    table.roll(dodge);
    expect(table.question().prompt).toBe(next);
  });
});

describe('wounds', () => {
  test.each([
    ['healthy', 9, 'healthy'],
    ['healthy', 10, 'injured'],
    ['healthy', 19, 'injured'],
    ['healthy', 20, 'critical'],
    ['healthy', 29, 'critical'],
    ['healthy', 30, 'dying'],
    ['injured', 11, 'critical'],
    ['injured', 9, 'injured'],
  ])('%s, taking %i against 10, is %s', (wounds, damage, after) => {
    const table = duel({}, { person: someone({}, { conditions: { wounds } }) });
    hitFor(table, damage, 10);
    expect(table.aftermath(1).conditions.wounds).toBe(after);
    expect(table.log.some((line) => line.includes('stunned'))).toBe(damage < 10);
  });

  test('a house rule makes a tie a stun', () =>
    expect(hitFor(duel({}, {}, 10, { damageTie: 'stunned' }), 10, 10).wound).toBe(0));

  test.each([
    ['frag-grenade', 'critical', 11, 'dying'],
    ['frag-grenade', 'critical', 9, 'critical'],
    ['concussion-grenade', 'healthy', 30, 'critical'],
  ])('a %s on someone %s, %i against 10, leaves them %s', (grenade, wounds, damage, after) => {
    const groups = [
      { side: 0, person: gunman(grenade) },
      { side: 1, person: someone({}, { conditions: { wounds } }) },
      { side: 1, person: someone() },
    ];
    const table = atTheTable(game, fightOf(game, groups, { values: { gap: 40 } }));
    table.choose(shoot({ target: 2 }), ...(wounds === 'healthy' ? [pass, pass] : [pass]));
    table.roll(30, 1, 1);
    if (wounds === 'healthy') table.choose('take');
    table.roll(damage, 10);
    expect(table.aftermath(1).conditions.wounds).toBe(after);
    expect(table.aftermath(0).usedUp).toEqual({ [grenade]: 1 });
  });

  test.each([
    [[2], false],
    [[2, 2], true],
    [[9, 9, 9, 9, 9, 9, 8], false],
    [[...Array(11).fill(12), 12], true],
  ])('dying rolls %j kill: %s', (rolls, dead) => {
    const groups = [
      { side: 0, person: someone({}, { conditions: { wounds: 'dying' } }) },
      { side: 0, person: someone() },
    ];
    const table = atTheTable(game, fightOf(game, groups));
    for (const roll of rolls) {
      table.roll(roll);
      table.choose(pass);
    }
    expect(table.aftermath(0).dead).toBe(dead);
  });
});

describe('blasts', () => {
  test.each([
    [4, '5D+1', 20],
    [5, '4D+1', 15],
    [8, '4D+1', 15],
    [9, '3D+1', 10],
    [16, '3D+1', 10],
    [17, '2D+1', 5],
    [32, '2D+1', 5],
  ])('%i m from a fragmentation grenade is %s, dodged on %i', (metres, damage, difficulty) => {
    const table = duel({ person: gunman('frag-grenade') }, {}, 40);
    table.choose(shoot(), pass);
    table.roll(1, metres, 1);
    table.choose('duck');
    expect(table.question().difficulty).toBe(difficulty);
    table.roll(difficulty);
    expect(table.question().code).toBe(damage);
    table.roll(1);
    expect([table.question().code, table.fight.figures[1].prone]).toEqual(['6D', true]);
  });

  test('a hit scatters 1D and a miss 3D, ten times as far for a Gear', () => {
    const thrown = (score, faces) => {
      const table = duel({ person: pilot, vehicle: vehicle('jager') }, {}, 50);
      table.choose(shoot({ weapon: 3 }), pass);
      table.roll(score, faces, 1);
      return table.log.find((line) => line.startsWith('It lands'));
    };
    expect([thrown(14, [2, 3, 6]), thrown(15, [4])]).toEqual([
      'It lands 110 m from Bo.',
      'It lands 40 m from Bo.',
    ]);
  });
});

describe('Gears', () => {
  const jager = { person: pilot, vehicle: vehicle('jager') };

  test.each([
    ['both', '7D'],
    ['damage', '3D'],
  ])('a machine gun against a Gear, with scale on %s', (mixedScale, armour) => {
    const gunner = { person: gunman('northco-gu-101', { 'heavy-weapons': '4D' }) };
    expect(poolsOf(duel(gunner, jager, 200, { mixedScale }), { bursts: 2 })).toEqual(['10D', '4D+2', armour]);
  });

  test('a pistol cannot hurt a Gear', () => {
    expect(duel({ person: gunman('paxton-p9') }, jager, 5).preview(shoot()).results).toEqual([]);
  });

  test('a Gear against a person', () => {
    expect(poolsOf(duel(jager, {}, 100), { bursts: 2 })).toEqual(['3D+2', '6D+2', '1D']);
  });

  test('point blank is 30 m', () => {
    expect([30, 31].map((gap) => poolsOf(duel(jager, jager, gap), { bursts: 1 })[0])).toEqual(['8D', '7D+1']);
  });

  test.each([
    [9, 0, 'declares'],
    [10, 1, 'declares'],
    [19, 1, 'declares'],
    [20, 1, 'System damage'],
    [29, 1, 'System damage'],
    [30, 0, 'Damage'],
  ])('%i against Armour 10 leaves −%iD, then: %s', (damage, dents, next) => {
    const table = duel(jager, jager, 200);
    expect(hitFor(table, damage, 10).dents).toBe(dents);
    expect(table.question().prompt).toMatch(next);
  });

  test('a wreck rolls the damage again at the pilot, without scale, against their protections', () => {
    const cobra = {
      person: pilot,
      vehicle: vehicle('spitting-cobra', ['ammo-containment', 'fuel-containment']),
    };
    const table = duel({ person: gunman('dartland-sniper') }, cobra, 100);
    hitFor(table, 30, 10);
    expect(table.question().code).toBe('7D');
    table.roll(12);
    expect(table.question().code).toBe('4D+2');
    table.roll(10);
    expect(table.aftermath(1)).toMatchObject({
      conditions: { wounds: 'injured' },
      vehicle: { destroyed: true },
    });
  });

  test('wrecking or mending a Gear by hand does not raise its dead pilot', () => {
    const table = duel(jager, jager, 200);
    table.edit({ kind: 'figure', who: 1, values: { wound: 4 } });
    for (const wrecked of [true, false]) {
      table.edit({ kind: 'figure', who: 1, values: { wrecked } });
      expect(table.fight.figures[1]).toMatchObject({ wrecked, status: 'dead' });
    }
  });

  test('system damage lasts, and a lost weapon hits its own Gear', () => {
    const table = duel(jager, jager, 200);
    hitFor(table, 20, 10);
    table.roll(5, 2);
    expect(table.log).toContain('Someone: Vogel-6 Rocket Pod is destroyed.');
    expect(table.question().code).toBe('4D');
    table.roll(20, 10, 2);
    table.choose(shoot(), pass);
    table.roll(30);
    table.choose('dodge');
    expect(table.question().code).toBe('1D');
    expect(table.aftermath(1).vehicle).toMatchObject({
      damage: { light: 2, actuators: 1 },
      mounts: { 1: { lost: true } },
    });
    expect(table.aftermath(0).vehicle.mounts[0].spent).toBe(2);
  });

  test.each([
    ['iguana', 0, 300],
    ['iguana', 1, 400],
    ['iguana', 2, 0],
    ['frame', 0, 600],
  ])('a %s on ground %i moves %i m', (model, terrain, metres) => {
    const table = duel({ person: pilot, vehicle: vehicle(model) }, {}, 2000, {}, { terrain });
    table.choose({ action: 'close', target: 1 }, pass);
    expect(table.fight.figures[0].at).toBe(metres);
  });

  test('a computer and an autopilot each take a die off the penalty for a move', () => {
    const table = duel({ person: pilot, vehicle: vehicle('black-mamba', ['advanced-computer']) }, jager, 400);
    table.choose({ action: 'close', target: 1, times: 3 }, shoot({ target: 0 }));
    expect(table.question().code).toBe('7D');
  });

  test('Armour depends on the arc, and a vibrorapier pierces it', () => {
    const grizzly = { person: pilot, vehicle: vehicle('grizzly') };
    expect([0, 1].map((arc) => poolsOf(duel(jager, grizzly, 200), { arc })[2])).toEqual(['4D', '3D+2']);
    expect(
      poolsOf(duel({ person: pilot, vehicle: vehicle('jager', ['vibrorapier']) }, jager, 20), { weapon: 5 }),
    ).toEqual(['4D', '2D', '1D']);
  });

  test.each([
    [18, 18, false],
    [18, 19, true],
    [19, null, true],
  ])('a scan of 18 meets ECM %i and stealth %s; still hidden: %s', (ecm, stealth, hidden) => {
    const table = duel(
      jager,
      { person: pilot, vehicle: vehicle('iguana', ['stealth']), values: { hidden: true } },
      900,
    );
    table.choose({ action: 'scan', target: -1, times: 1 }, pass);
    table.roll(18);
    table.choose('jam');
    expect(table.question().code).toBe('4D');
    table.roll(ecm, ...(stealth ? [stealth] : []));
    expect([table.fight.figures[1].hidden, table.fight.round]).toEqual([hidden, 2]);
  });
});
