import { describe, expect, test } from 'vitest';
import { earlyDice, stunDuration } from '#main/rules/d6/initiative/fight/tables.ts';
import { d6 } from '#test/support/d6.ts';
import { atTheTable, fightOf } from '#test/support/fights.ts';

const game = d6('x-corps');
const { someone, stock } = game;
const shoot = (more = {}) => ({ action: 'attack', weapon: 0, target: 1, stun: false, extra: 0, ...more });
const named = (name, ratings = {}, changes = {}) => someone(ratings, { name, kit: ['handgun'], ...changes });

function table(groups, values = {}, switches = {}, sides = []) {
  const rules = d6('x-corps', switches);
  return atTheTable(rules, fightOf(rules, groups, { values, sides }));
}

/** Ana acts on 5, and Bo (Defence 10, Resistance 7) has no action unless given one. */
function duel({ ana = {}, bo = {}, values, switches, initiative = [5, 0] } = {}) {
  const play = table(
    [
      { side: 0, person: named('Ana'), ...ana },
      { side: 1, person: named('Bo'), ...bo },
    ],
    values,
    switches,
  );
  play.roll(...initiative);
  return play;
}

function hitFor(damage, options, attack) {
  const play = duel(options);
  play.choose(shoot(attack));
  play.roll(40, damage);
  return play;
}

const order = (play) => play.view().order.map(({ who, note }) => `${play.fight.figures[who].name} ${note}`);
const wounded = (wounds) => ({ person: named('Bo', {}, { conditions: { wounds } }) });
const intervene = (play, action, more) =>
  play.edit({ kind: 'intervene', choice: { action, whom: 1, ...more } });

describe('initiative', () => {
  test('everyone acts at their roll and every ten below', () => {
    const play = table([
      { side: 0, person: named('Frank') },
      { side: 0, person: named('Sarah') },
      { side: 1, person: named('Goons') },
    ]);
    play.roll(31, 15, 16);
    const expected = [
      'Frank 31',
      'Frank 21',
      'Goons 16',
      'Sarah 15',
      'Frank 11',
      'Goons 6',
      'Sarah 5',
      'Frank 1',
    ];
    expect(order(play)).toEqual(expected);
    for (const turn of expected) {
      expect(play.question().prompt).toBe(`${turn.replace(' ', ' acts on ')}.`);
      play.choose('pass');
    }
    expect(play.question().prompt).toBe('Frank: Initiative');
  });

  test.each([
    [10, 1],
    [11, 2],
    [20, 2],
    [21, 3],
  ])('%i gives %i actions', (roll, count) => {
    expect(order(duel({ initiative: [roll, 0] }))).toHaveLength(count);
  });

  test('ties go by Perception, then Presence, then a roll-off', () => {
    const people = [
      named('A', { presence: '2D' }),
      named('B', { presence: '4D' }),
      named('C', { perception: '3D+1', presence: '2D' }),
    ];
    const play = table(people.map((person, side) => ({ side, person })));
    play.roll(9, 9, 9);
    expect(order(play)).toEqual(['C 9', 'B 9', 'A 9']);
    expect([3, 4].map((toss) => duel({ initiative: [9, 9, toss] }).question().who)).toEqual([1, 0]);
  });

  test('initiative can be kept from round to round', () => {
    const play = duel({ values: { keepInitiative: true }, initiative: [5, 4] });
    play.choose('pass', 'pass');
    expect([play.fight.round, order(play)]).toEqual([2, ['Ana 5', 'Bo 4']]);
  });

  test('a group shares one initiative, one action and one attack roll', () => {
    const play = table([
      { side: 1, person: named('Goon'), count: 3, values: { together: true } },
      { side: 0, person: named('Ana') },
    ]);
    play.roll(7, 0);
    play.choose(shoot({ target: 3 }));
    play.roll(12, 1, 1, 1);
    expect(play.log.filter((line) => line.endsWith('hits Ana.'))).toHaveLength(3);
    expect(play.fight.round).toBe(2);
  });
});

describe('attacks and reactions', () => {
  test.each([
    [2, 5],
    [3, 10],
    [20, 10],
    [21, 15],
    [101, 25],
  ])('at %i m Defence 10 needs %i', (gap, difficulty) => {
    expect(duel({ values: { gap } }).preview(shoot()).summary).toMatch(`3D against ${difficulty} `);
  });

  test.each([
    [false, '2D', ['Ana 6', 'Bo 1']],
    [true, '3D', ['Bo 11', 'Ana 6', 'Bo 1']],
  ])('a dodge on 16 with an action held (%s) rolls %s', (held, code, left) => {
    const play = duel({ initiative: [16, 21] });
    play.choose(held ? 'hold' : 'pass', shoot());
    play.roll(12);
    play.choose('dodge');
    expect([play.question().code, order(play)]).toEqual([code, left]);
  });

  test('each five counts early, or part of five, costs a die', () => {
    expect([0, 1, 4, 5, 6, 10, 11].map(earlyDice)).toEqual([0, 1, 1, 1, 2, 2, 3]);
  });

  test.each([
    [15, 10, 7, true],
    [200, 29, 14, true],
    [200, 28, 14, false],
  ])('at %i m, a roll of %i against a dodge of %i hits: %s', (gap, roll, dodge, hits) => {
    const play = duel({ values: { gap }, initiative: [5, 4] });
    play.choose(shoot());
    play.roll(roll);
    play.choose('dodge');
    play.roll(dodge);
    expect(play.log.includes('Ana hits Bo.')).toBe(hits);
  });

  test('darkness hinders all but those who see in it', () => {
    const summary = (ana) => duel({ ana, values: { darkness: 8 } }).preview(shoot()).summary;
    expect([summary({}), summary({ person: stock('chandra-soldier') })]).toEqual([
      expect.stringMatching('against 18'),
      expect.stringMatching('against 12'),
    ]);
  });

  test('a submerged target is +6 to hit and takes a die less', () => {
    const play = duel();
    play.edit({ kind: 'figure', who: 1, values: { submerged: true } });
    play.choose(shoot());
    expect(play.question().difficulty).toBe(16);
    play.roll(16);
    expect(play.question().code).toBe('2D');
  });

  test('points add dice, Guts doubles them, and both are charged', () => {
    const play = duel({ ana: { purse: { points: 2, guts: 1 } }, initiative: [15, 0] });
    play.choose(shoot());
    expect(() => play.roll({ boost: { id: 'points', count: 3 } })).toThrow('at most 2');
    play.roll({ boost: { id: 'points', count: 2 }, faces: [1, 1, 1, 1, 2] });
    play.choose(shoot());
    play.roll({ boost: { id: 'guts', count: 1 }, faces: [1, 1, 1, 1, 1, 2] });
    expect(play.fight.figures[0].spent).toEqual({ points: 2, guts: 1 });
    expect(play.aftermath(0).roundsSpent).toEqual({ handgun: 2 });
  });

  test('an empty gun needs a spare clip and an action', () => {
    const person = named('Ana', {}, { kit: ['handgun', 'spare-clip'] });
    person.gear[0].roundsSpent = 10;
    const play = duel({ ana: { person } });
    expect(() => play.choose(shoot())).toThrow('Reload Handgun');
    play.choose({ action: 'reload', weapon: 0 });
    expect(play.aftermath(0)).toMatchObject({ roundsSpent: { handgun: 0 }, usedUp: { 'spare-clip': 1 } });
  });

  test('a grenade catches three, and is used up', () => {
    const play = table([
      { side: 0, person: named('Ana', {}, { kit: ['fragmentation-grenade'] }) },
      { side: 1, person: named('Goon'), count: 4 },
    ]);
    play.roll(5, 0, 0, 0, 0);
    play.choose(shoot());
    play.roll(10, 11, 11, 11);
    expect(play.fight.figures.map(({ wound }) => wound)).toEqual([0, 1, 1, 1, 0]);
    expect(play.aftermath(0).usedUp).toEqual({ 'fragmentation-grenade': 1 });
  });
});

describe('wounds', () => {
  test.each([
    [7, []],
    [8, ['Stunned']],
    [10, ['Stunned']],
    [11, ['Wounded']],
    [15, ['Wounded']],
    [16, ['Incapacitated']],
    [19, ['Incapacitated']],
    [20, ['Mortally Wounded']],
    [21, ['Mortally Wounded']],
    [22, ['Mortally Wounded']],
    [23, ['Dead']],
  ])('%i damage against 7 leaves %j', (damage, tags) =>
    expect(hitFor(damage).view().figures[1].tags).toEqual(tags),
  );

  test.each([
    ['wounded', 11, 'step', ['Severely Wounded']],
    ['wounded', 11, 'worst', ['Severely Wounded']],
    ['severely-wounded', 11, 'step', ['Incapacitated']],
    ['severely-wounded', 11, 'worst', ['Severely Wounded']],
    ['wounded', 8, 'step', ['Wounded', 'Stunned']],
  ])('%s, taking %i (%s), is %j', (wounds, damage, woundStacking, tags) => {
    expect(
      hitFor(damage, { bo: wounded(wounds), switches: { woundStacking } }).view().figures[1].tags,
    ).toEqual(tags);
  });

  test('a scratch halves the dice, before penalties, until the end of the next round', () => {
    const play = hitFor(8, {
      bo: { person: named('Bo', { dexterity: '5D+1' }, { conditions: { wounds: 'wounded' } }) },
    });
    const codes = [2, 3].map(() => {
      play.roll(0);
      const { code } = play.question();
      play.roll(0);
      return code;
    });
    expect(codes).toEqual(['2D+1', '4D+1']);
  });

  test.each([
    [[3, 4], 16, 0],
    [[3, 4], 20, 1],
  ])('a Resistance of 2D+9 that rolls %j meets %i', (faces, damage, wound) => {
    const play = hitFor(damage, { bo: { person: stock('chandra-soldier') } });
    play.roll(faces);
    expect(play.fight.figures[1].wound).toBe(wound);
  });

  test.each([
    [12, undefined],
    [11, '1 minute'],
    [7, '5 minutes'],
  ])('the Incapacitated who roll %i are out for %s', (roll, time) => {
    const play = hitFor(16);
    expect(play.question()).toMatchObject({ code: '3D', difficulty: 12 });
    play.roll(roll);
    expect(play.log.join(' ').match(/unconscious for (.*?)\./)?.[1]).toBe(time);
  });

  test('the dying roll against the whole minutes passed, and Medicine can save them', () => {
    const play = table([
      { side: 0, ...wounded('mortally-wounded') },
      { side: 0, person: named('Ana') },
    ]);
    const asked = {};
    while (play.fight.round <= 60) {
      const { who, difficulty } = play.question();
      if (who === 0) asked[play.fight.round] = difficulty;
      play.roll(who === 0 ? 9 : 0);
    }
    expect([asked[11], asked[12], asked[60]]).toEqual([undefined, 1, 5]);
    play.roll(9, 5);
    play.choose({ action: 'treat', target: 0 });
    play.roll(30);
    expect(play.aftermath(0).conditions.wounds).toBe('incapacitated');
  });

  test('a stun attack is +9, halves the damage dice, and leaves no wound', () => {
    const play = duel({ ana: { person: named('Ana', {}, { kit: ['baseball-bat'] }) }, values: { gap: 1 } });
    play.choose(shoot({ stun: true }));
    expect(play.question().difficulty).toBe(19);
    play.roll(19);
    expect(play.question().code).toBe('3D');
    play.roll(11);
    expect(play.question().difficulty).toBe(11);
    play.roll(6);
    expect(play.log).toContain('Bo is unconscious for 18 rounds.');
    expect(play.fight.figures[1].wound).toBe(0);
  });

  test('a stun lasts by how far Stamina failed', () => {
    const margins = [1, 4, 5, 8, 9, 11, 12];
    expect(margins.map((by) => stunDuration(by, false))).toEqual([2, 2, 10, 10, 120, 120, 720]);
    expect(margins.map((by) => stunDuration(by, true))).toEqual([6, 6, 18, 18, 360, 360, 1440]);
  });
});

describe('stress, hazards and venom', () => {
  const shaken = (willpower, stress = 20) => {
    const play = duel();
    intervene(play, 'stress', { dice: 2 });
    play.roll(stress, willpower);
    return play;
  };

  test.each([
    [0, 'calm'],
    [1, 'nervous'],
    [3, 'nervous'],
    [4, 'stressed'],
    [8, 'stressed'],
    [9, 'distressed'],
    [12, 'distressed'],
    [13, 'panicked'],
    [15, 'panicked'],
    [16, 'shock'],
  ])('failing by %i is %s', (by, level) =>
    expect(shaken(20 - by).aftermath(1).conditions.stress).toBe(level),
  );

  test('stress dice do not explode', () =>
    expect(shaken([2, 3, 3], [6, 6]).aftermath(1).conditions.stress).toBe('stressed'));

  test.each([
    [12, 'healthy'],
    [11, 'mortally-wounded'],
  ])('in shock, Stamina %i leaves them %s', (roll, wounds) => {
    const play = shaken(1);
    play.roll(roll);
    expect(play.aftermath(1).conditions.wounds).toBe(wounds);
  });

  test('a Wild 1 under stress may freeze someone for the scene', () => {
    const play = shaken([6, 6, 1], 5);
    play.choose('freeze', 'pass');
    play.roll(5, 25);
    expect(order(play)).toEqual(['Ana 5']);
  });

  test.each([
    [16, undefined],
    [15, '1D'],
    [12, '1D'],
    [11, '2D'],
    [7, '3D'],
  ])('a hazard of 16 met with %i does %s', (roll, code) => {
    const play = duel();
    intervene(play, 'hazard', { difficulty: 16 });
    play.roll(roll);
    expect(play.question().code).toBe(code);
  });

  test.each([
    [17, ['4D', '4D', '4D', '4D']],
    [16, ['3D', '2D', '2D', '1D']],
  ])('Stamina %i against virulence 17 leaves the next rounds’ Dexterity 4D at %j', (roll, expected) => {
    const play = duel({
      ana: { person: stock('chandra-bloodhound', { kit: ['venom-spit'] }) },
      bo: { person: named('Bo', { dexterity: '4D' }) },
    });
    play.choose(shoot());
    play.roll(20, 17, roll);
    const codes = expected.map(() => {
      if (play.question().prompt.endsWith('Staying conscious')) play.roll(12);
      play.roll(0);
      const { code } = play.question();
      play.roll(0);
      return code;
    });
    expect(codes).toEqual(expected);
  });
});

describe('hiding', () => {
  test.each([
    [12, true],
    [11, false],
  ])('Stealth %i against a search of 12 stays hidden: %s', (roll, hidden) => {
    const play = duel({ bo: { values: { hidden: true } } });
    expect(() => play.choose(shoot())).toThrow('cannot be done now');
    play.choose('search');
    play.roll(12, roll);
    expect(play.fight.figures[1].hidden).toBe(hidden);
  });

  test.each([
    [12, 'active'],
    [13, 'fled'],
  ])('slipping away with %i from a Search of 12 leaves them %s', (roll, status) => {
    const play = duel({ values: { gap: 50 } });
    play.choose('hide');
    play.roll(12, roll);
    expect(play.fight.figures[0].status).toBe(status);
  });
});

describe('leaving the field', () => {
  test('a pack breaks at its first Severely Wounded hound', () => {
    const play = table(
      [
        { side: 0, person: named('Ana') },
        { side: 1, ...wounded('wounded'), count: 2 },
      ],
      {},
      {},
      [{}, { breaksAfter: 1 }],
    );
    play.roll(5, 0, 0);
    play.choose(shoot());
    play.roll(40, 11);
    expect([play.fight.figures.map(({ status }) => status), play.fight.outcome.winners]).toEqual([
      ['active', 'fled', 'fled'],
      [0],
    ]);
  });

  test('a side is at −1D once its leader falls', () => {
    const play = table([
      { side: 0, person: named('Ana') },
      { side: 0, person: named('Chief'), values: { leader: true } },
    ]);
    play.edit({ kind: 'status', who: 1, status: 'dead' });
    expect(play.question().code).toBe('2D');
  });

  test.each([
    [0, 94, 'active'],
    [0, 95, 'fled'],
    [30, 24, 'fled'],
  ])(
    'from 50 m ahead with shelter at %i, Running %i and Movement 6 leave them %s',
    (shelter, roll, status) => {
      const play = table(
        [
          { side: 0, person: named('Ana') },
          { side: 1, person: named('Bo'), arrives: 2 },
        ],
        { gap: 50, shelter },
        {},
        [{ goal: { kind: 'escape', count: 1 } }],
      );
      play.roll(5);
      play.choose('flee');
      play.roll(roll);
      expect([play.fight.figures[0].status, play.fight.outcome?.winners]).toEqual([
        status,
        status === 'fled' ? [0] : undefined,
      ]);
    },
  );

  test.each([
    [[16, 14], 8, 20],
    [[16, 14, 19, 14], 12, 20],
    [[16, 13], 6, 17],
    [[16, 14, 20], 12, 17],
  ])(
    'a march with Stamina and Leadership rolls %j has gone %i km, and next needs %i',
    (rolls, km, difficulty) => {
      const play = table([{ side: 0, person: named('Ana') }], { march: 20 });
      play.roll(...rolls);
      expect([play.fight.marched, play.question().difficulty]).toEqual([km, difficulty]);
    },
  );
});
