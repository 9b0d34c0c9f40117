import { describe, expect, it } from 'vitest';
import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';
import { evacuationOf } from '#test/support/evacuation.ts';
import { atTheTable, expectSoundFights, personFrom } from '#test/support/fights.ts';

const bind = (switches, tables = []) =>
  bindRules(gameById('atz'), switches, (kind) => (kind === 'tables' ? tables : []));
const atz = bind();
const QUIET = { hordeTurn: 30, pefs: 0, trucks: 0, halftracks: 0 };
const HOUSE_A = 0;

/** One team at the exit on turn 1, with nothing else about. */
function village({ rules = atz, teams = [['jorgen']], values, ...plan } = {}) {
  const table = atTheTable(rules, evacuationOf(rules, { teams, values: { ...QUIET, ...values }, ...plan }));
  const gm = (action, fields) => table.edit({ kind: 'intervene', choice: { action, ...fields } });
  return {
    ...table,
    gm,
    at: (who) => table.fight.figures[who],
    newcomers: () => table.fight.figures.slice(teams.flat().length),
    said: () => table.log.join('\n'),
    /** A turn in which nobody's REP is high enough to act. */
    pass: () => table.roll([6], 7),
    /** The Germans act first, and the rest not at all. */
    germans: () => table.roll([1], 7),
    encounter(total, ...rolls) {
      gm('encounter');
      table.roll(total, ...rolls);
    },
    search(total, ...rolls) {
      gm('move', { who: 0, x: 16, y: 44 });
      this.germans();
      table.choose({ action: 'search', building: HOUSE_A });
      table.roll(total, ...rolls);
    },
  };
}

const stranger = (id, side, count = 1, changes) => ({ side, count, person: personFrom(atz, id, changes) });

describe('the clock', () => {
  it.each([
    [1, 11],
    [10, 20],
  ])('a d10 of %i brings the horde on turn %i, which the players are not told', (face, turn) => {
    const table = village({ values: { hordeTurn: 0 } });
    table.roll([face]);
    expect(table.fight).toMatchObject({ hordeTurn: turn, rating: 4 });
    expect(atz.fight.board(table.fight, 'players').facts[1].text).toBe('on its way');
  });

  it.each([
    ['doubles', [true, false, false], 6],
    ['sums', [false, true, true], 12],
  ])('brings encounters on %s', (encounterTrigger, expected, ways) => {
    const rules = bind({ encounterTrigger });
    const meets = ([german, zombie]) => {
      const table = village({ rules });
      table.roll([german], [zombie]);
      return table.question().prompt === 'Encounter';
    };
    expect(
      [
        [6, 6],
        [2, 3],
        [6, 5],
      ].map(meets),
    ).toEqual(expected);
    expect(
      Array.from({ length: 36 }, (_, way) => [(way % 6) + 1, Math.floor(way / 6) + 1]).filter(meets),
    ).toHaveLength(ways);
  });

  it('lands the horde on edges 1 to 5 with all that gunfire drew, and adds a die each turn', () => {
    const table = village({ values: { hordeTurn: 2 } });
    table.gm('set', { drawn: 9 });
    table.pass();
    expect(() => table.roll([6])).toThrow('cannot show 6');
    table.roll([2], [2]);
    expect([table.newcomers()[0].heads, table.fight.drawn]).toEqual([11, 0]);
    table.pass();
    table.roll([1, 1]);
    table.pass();
    expect(table.question().code).toBe('3 × 1d6');
  });

  it('brings every wave by the edge that was rolled for the first, unless the GM moves it', () => {
    const table = village({ values: { hordeTurn: 1 } });
    table.roll([2]);
    for (const zombies of [1, 2, 3]) {
      table.roll(zombies);
      table.pass();
    }
    table.gm('set', { hordeEdge: 5 });
    table.roll(4);
    expect(table.said().match(/at edge \d/g)).toEqual(['at edge 2', 'at edge 2', 'at edge 2', 'at edge 5']);
  });

  it('hurries the horde no closer than next turn, and brings 2d6 to the exit once it is here', () => {
    const table = village({ values: { hordeTurn: 4 } });
    table.encounter(10, [6], [3, 4]);
    expect([table.fight.hordeTurn, table.newcomers()]).toEqual([2, []]);
    table.pass();
    table.encounter(10, [6], [3, 4]);
    expect([table.newcomers()[0].heads, table.fight.bands[table.newcomers()[0].band].y]).toEqual([7, 46.5]);
  });

  it.each([
    [true, ['Sven', 'Zombie pack 1']],
    [false, ['Sven']],
  ])('on 5 and 4 only REP 5 acts, and then zombies that see prey (%s)', (inSight, expected) => {
    const table = village({ teams: [['sven'], ['jorgen']] });
    table.gm('zombies', { count: 1, x: 24, y: 20 });
    table.gm('set', { mist: !inSight });
    table.roll([5], [4]);
    const acted = new Set();
    while (table.fight.round === 1) {
      acted.add(table.at(table.question().who).name);
      table.choose(table.question().options.at(-1).choice);
    }
    expect([...acted]).toEqual(expected);
  });
});

describe('encounters', () => {
  it('limits sight to 4″ in mist and 12″ once the rain comes, and gives runners for a repeat', () => {
    const table = village();
    const weather = () => table.view().board.facts.find(({ name }) => name === 'Weather').text;
    table.encounter(2, [2]);
    expect(weather()).toBe('rain from turn 2');
    table.pass();
    expect(weather()).toBe('rain; sight 12″');
    table.encounter(4);
    expect(weather()).toBe('mist, rain; sight 4″');
    table.encounter(4, [1]);
    expect(
      table.newcomers().map(({ band, profile }) => [table.fight.bands[band].role, profile.gun.name]),
    ).toEqual(Array(2).fill(['runners', 'Pistol']));
  });

  it.each([
    [[[5]], 'active'],
    [[[6], [1], [4]], 'down'],
  ])('the sniper hits only on a 6: %j', (rolls, status) => {
    const table = village({ teams: [['jorgen', 'kohl']] });
    table.encounter(3, ...rolls);
    expect(table.at(0).status).toBe(status);
  });

  it('brings three medics and five patients in a car for eight', () => {
    const table = village();
    table.encounter(5, [6], [1], 3, 6, 7, 3, 4, 9, 11, 12);
    expect(
      table
        .newcomers()
        .map(({ profile: { rep, people, gun }, status, light, infected }) => [
          people,
          rep,
          gun?.name,
          status,
          light,
          infected,
        ]),
    ).toEqual([
      ['german', 5, 'Pistol', 'active', false, false],
      ['german', 4, 'Pistol', 'active', false, false],
      ['german', 3, 'Bolt Action Rifle', 'active', false, false],
      ['german', 4, undefined, 'active', true, false],
      ['german', 3, undefined, 'down', false, false],
      ['civilian', 3, undefined, 'down', false, false],
      ['civilian', 3, undefined, 'down', false, false],
      ['german', 3, undefined, 'active', false, true],
    ]);
    expect(table.fight.rides).toMatchObject([{ name: 'Medical Car', seats: 8 }]);
  });

  it('brings the propaganda team in a car for six and four outside', () => {
    const table = village();
    table.encounter(11, [1], [2], [3]);
    expect(table.newcomers().map(({ name, profile }) => [name, profile.rep, profile.gun?.name])).toEqual([
      ['Anchor 1', 4, undefined],
      ['Cameraman 2', 3, undefined],
      ['Guard 3', 4, 'Rifle'],
    ]);
    expect(table.fight.rides[0].seats).toBe(10);
  });

  it('has the infected die on a 1, and then rise on 1–3', () => {
    const table = village();
    table.encounter(9, [1], [3]);
    const states = [2, 1, 4, 3].map((face) => {
      table.pass();
      table.roll([face]);
      return table
        .newcomers()
        .map(({ status }) => status)
        .join();
    });
    expect(states).toEqual(['active', 'dead', 'dead', 'dead,active']);
  });

  it('has crazy civilians charge whatever is within 6″', () => {
    const table = village();
    table.encounter(6, [1], [6], [5]);
    expect(table.at(1).profile).toMatchObject({ people: 'crazy', rep: 5, blade: 1 });
    table.roll([6], [5]);
    table.choose('stay');
    const { options, suggested } = table.question();
    expect(options[suggested].choice.action).toBe('charge');
  });

  it('brings zombies by area 3 or 4, and strafes whoever is under the strip', () => {
    const table = village();
    table.encounter(7, [5], [2]);
    expect([table.at(1).heads, table.fight.bands[table.at(1).band].x]).toEqual([5, 46.5]);
    table.encounter(12, [6], [3], [4], [2]);
    expect([table.at(0).status, table.at(1).heads]).toEqual(['down', 5]);
  });
});

describe('buildings and PEFs', () => {
  it.each([
    [3, [], []],
    [4, [[3], [1], [1], [6], [6]], ['collabo 2 ', 'collabo 5 SMG']],
    [5, [[1], [6], [1]], ['civilian 5 ']],
    [9, [[2], [1], [6]], ['civilian 2 Hunting Rifle']],
    [10, [[1], [3], [2]], ['resistant 4 Pistol']],
  ])('finds people on a %i', (total, rolls, expected) => {
    const table = village();
    table.search(total, ...rolls);
    expect(
      table.newcomers().map(({ profile }) => `${profile.people} ${profile.rep} ${profile.gun?.name ?? ''}`),
    ).toEqual(expected);
  });

  it.each([
    [11, 3],
    [12, 7],
    [14, 7],
  ])('finds zombies on a %i', (total, heads) => {
    const table = village();
    table.search(total, [6]);
    expect(table.at(1).heads).toBe(heads);
  });

  function sighted(weather = {}, teams = [['jorgen', 'kohl', 'hans']]) {
    const table = village({ teams });
    table.gm('set', weather);
    table.gm('pef', { x: 24, y: 44 });
    table.germans();
    table.choose('stay');
    return table;
  }

  it.each([
    [[4, 4], true, 4],
    [[4, 5], false, 5],
    [[5, 6], false, 4],
  ])('resolves a PEF on %j', (dice, contact, rating) => {
    const table = sighted();
    table.roll(dice);
    expect([table.question().prompt === 'PEF contact', table.fight.rating]).toEqual([contact, rating]);
  });

  it.each([
    [{ mist: true, rain: true }, [[6], [5]], 4],
    [{}, [[5], [1]], 1],
    [{ rain: true }, [[6], [4]], 3],
    [{ mist: true }, [[1], [2], ...Array(2).fill([2]), [6], ...Array(6).fill([2])], 4],
  ])('counts a contact in %j', (weather, rolls, heads) => {
    const table = sighted(weather);
    table.roll([1, 1], ...rolls);
    expect(table.newcomers().reduce((sum, body) => sum + body.heads, 0)).toBe(heads);
  });

  it.each([
    [2, 5, 'Assault Rifle', 9],
    [4, 5, 'SMG', 8],
    [5, 4, 'Rifle', 8],
    [10, 3, 'Rifle', 8],
    [11, 2, undefined, 8],
  ])('arms a resistant in the open on %i', (total, rep, gun, move) => {
    const table = sighted();
    table.roll([1, 1], [1], [1], total);
    expect([table.at(3).profile.rep, table.at(3).profile.gun?.name, table.at(3).profile.move]).toEqual([
      rep,
      gun,
      move,
    ]);
  });

  it.each([
    [[1], 3],
    [[3], 5],
    [[5], 6],
  ])('reads row 8 of How Many for three Germans after a contact of %j', (contact, heads) => {
    const table = sighted();
    table.roll([1, 1], contact, 8);
    expect(table.log.at(-1)).toMatch(new RegExp(`^How many \\w+: \\D*${heads}`));
  });

  it('holds 24 civilians and collabos on an average sixteen floors, with half a die rounded up', () => {
    const found = (total, face) => {
      const table = village();
      table.search(total, ...(total > 3 ? [[face]] : []));
      return Number(/Building: (?:Civilians|Collabos): (\d)/.exec(table.said())?.[1] ?? 0);
    };
    expect([1, 2, 3, 4, 5, 6].map((face) => found(7, face))).toEqual([1, 1, 2, 2, 3, 3]);
    const totals = Array.from({ length: 36 }, (_, way) => (way % 6) + Math.floor(way / 6) + 2);
    expect((16 * totals.reduce((sum, total) => sum + found(total, 3), 0)) / 36).toBe(24);
  });

  it('follows a GM’s own table, and stops one that leads to itself', () => {
    const row = (text, next = []) => ({ id: 1, low: null, high: null, text, once: false, next });
    const own = {
      ...atz.content.tables.get('building'),
      id: 'cellar',
      name: 'Cellar',
      dice: '1d4',
      rows: [row('Collabos: {1d4} of REP 6, SMG')],
    };
    const loop = {
      ...own,
      id: 'loop',
      rows: [row('Again', [{ tableId: 'loop', name: '', times: '2', most: null, modifier: 0 }])],
    };
    const table = village({
      rules: bind({}, [own, loop]),
      values: { buildingTable: 'cellar', encounterTable: 'loop' },
    });
    table.search([1], [2]);
    expect(table.newcomers().map(({ profile }) => [profile.people, profile.rep, profile.gun.name])).toEqual(
      Array(2).fill(['collabo', 6, 'SMG']),
    );
    table.gm('encounter');
    let rolls = 0;
    for (; table.question().prompt === 'Cellar'; rolls++) table.roll([1]);
    expect(rolls).toBeLessThanOrEqual(500);
  });
});

describe('Drop Your Weapon', () => {
  const armed = (templateId) => ({ build: { templateId } });
  function talks(
    templateId,
    margin,
    { count = 2, teams = [['muller', 'kohl', 'hans']], id = 'resistant-soldier' } = {},
  ) {
    const table = village({ teams, others: [stranger(id, 2, count, armed(templateId))] });
    if (margin !== undefined) table.roll(Math.max(margin, 0), Math.max(-margin, 0));
    return table;
  }
  const resultOf = (table) => {
    const { status, band, assists, profile } = table.newcomers()[0];
    return [status, table.fight.bands[band].role, assists && 'assists', profile.people]
      .filter(Boolean)
      .join(' ');
  };

  it('adds a die for each extra armed figure and two for resistants, and caps the margin', () => {
    const table = talks('resistant');
    expect(table.question().code).toBe('6 dice');
    table.roll([1, 2, 3, 3, 1, 6]);
    expect(table.question().code).toBe('6 dice');
    table.roll([3, 4, 5, 6, 4, 5]);
    expect(resultOf(table)).toBe('active team civilian');
  });

  it.each([
    ['resistant', 2, 'surrendered team resistant'],
    ['resistant', 1, 'active defiant resistant'],
    ['resistant', 0, 'active wary resistant'],
    ['resistant', -1, 'active hostile resistant'],
    ['resistant', -2, 'active hostile resistant'],
    ['collabo', 3, 'active team assists collabo'],
    ['collabo', 2, 'active team civilian'],
    ['collabo', 1, 'active leaving collabo'],
    ['collabo', 0, 'active wary collabo'],
    ['collabo', -1, 'active wary collabo'],
    ['collabo', -2, 'fled wary collabo'],
    ['collabo', -3, 'active hostile collabo'],
    ['civilian', 1, 'active team civilian'],
    ['civilian', -1, 'active wary civilian'],
    ['civilian', -2, 'active hostile civilian'],
  ])('%s at %i', (people, margin, result) => {
    expect(resultOf(talks(people, margin))).toBe(result);
  });

  it('gives resistants an extra In Sight die at −3, has Rage start a fight at −1, and leaves the unarmed talking', () => {
    const ambush = talks('resistant', -3);
    ambush.roll(0);
    expect(ambush.question().code).toBe('5 dice');
    expect(talks('civilian', -1, { teams: [['muller', 'sven']] }).question().prompt).toMatch(
      /^Sven: In Sight/,
    );
    expect(resultOf(talks('civilian', -3, { id: 'villager' }))).toBe('active wary civilian');
  });

  it('tries a standoff again next turn, activated or not', () => {
    const table = talks('resistant', 0);
    table.pass();
    expect(table.question().prompt).toMatch(/Drop your weapon/);
  });

  it('keeps two Germans guarding four prisoners', () => {
    const table = talks('resistant', 2, { count: 4 });
    table.gm('zombies', { count: 3, x: 24, y: 40 });
    table.germans();
    table.choose('stay');
    expect(table.preview({ action: 'shoot', target: 7 }).summary).toMatch(/^2 shots/);
  });

  it.each([
    [1, 'dead', false],
    [6, 'surrendered', true],
  ])('a collabo beaten in melee on a %i is %s', (face, status, subdued) => {
    const table = talks('collabo', 1, { count: 1 });
    table.germans();
    table.choose('stay', { action: 'charge', target: 3 });
    table.roll(2, 0, [face]);
    expect([table.at(3).status, table.fight.subdued]).toEqual([status, subdued]);
  });
});

describe('the stand-in rules', () => {
  it.each([
    [[5, 6], 8],
    [[4, 5], 12],
    [[1, 4], 16],
  ])('a fast move of %j at REP 4 covers %i″', (dice, inches) => {
    const table = village();
    table.germans();
    table.choose({ action: 'go', x: 24, y: 0, fast: true });
    table.roll(dice);
    expect(table.fight.bands[0].y).toBe(46.5 - inches);
  });

  function shooting(x, y, teams) {
    const table = village({ teams });
    table.gm('zombies', { count: 2, x, y });
    table.germans();
    table.choose('stay', 'shoot');
    return table;
  }

  it.each([
    ['the open', 24, [3, 4, 5, 6].map((face) => face >= 4)],
    ['cover', 16, [false, false, false, true]],
  ])('REP 4 hits in %s', (_, x, hits) => {
    const results = [3, 4, 5, 6].map((face) => {
      const table = shooting(x, 40);
      table.roll([face]);
      return /Damage/.test(table.question().prompt);
    });
    expect(results).toEqual(hits);
  });

  it.each([
    [4, 5, 1, 0],
    [5, 6, 2, 1],
  ])('damage of %i and noise of %i leave %i zombies and draw %i', (damage, noise, heads, drawn) => {
    const table = shooting(24, 40);
    table.roll([6], [damage], [noise]);
    expect([table.at(1).heads, table.fight.drawn]).toEqual([heads, drawn]);
  });

  it.each([
    [[1, 1], /Shot/],
    [[1, 6], /ducks back/],
    [[6, 6], /leaves the field/],
  ])('someone missed who rolls %j', (dice, result) => {
    const table = village({ others: [stranger('resistant-soldier', 2)] });
    table.roll(0, 1, 2, 0, [1], dice);
    expect(table.said() + table.question().prompt).toMatch(result);
    expect(table.question().prompt).toMatch(dice[1] === 1 ? /Resistant Soldier: Shot/ : /noise/);
  });

  it('keeps a group that tied in melee from moving or shooting until it fights free', () => {
    const table = village();
    table.gm('zombies', { count: 1, x: 24, y: 46 });
    table.roll([6], [1]);
    table.choose('stay', 'charge');
    table.roll(1, 1);
    table.germans();
    expect(table.question().options.map(({ label }) => label)).toEqual(['Melee', 'Hold']);
    table.choose('charge');
    table.roll(1, 0, [6]);
    table.germans();
    expect(table.question().prompt).toMatch(/move$/);
  });

  it('counts melee dice, lets Star Power soften a death, and has the medic try once', () => {
    const table = village({ teams: [['muller', 'gretchen']] });
    table.gm('zombies', { count: 4, x: 24, y: 46 });
    table.roll([6], [1]);
    table.choose('stay', 'charge');
    expect(table.question().code).toBe('2 dice');
    table.roll(2);
    expect(table.question().code).toBe('5 dice');
    table.roll(0, [1], [3], [6], [4], [4], [4], 0);
    expect([table.at(0).status, table.at(0).starDice, table.question().code]).toEqual(['down', 4, '3 dice']);
    table.roll(0);
    table.germans();
    table.roll([4, 4]);
    expect([table.at(0).status, table.aftermath(0).conditions.wounds]).toEqual(['active', 'light']);
  });
});

describe('getting out', () => {
  it.each([
    [19, [1]],
    [20, [0]],
  ])('%i out by the exit', (count, winners) => {
    const table = village({ others: [stranger('villager', 2, count)] });
    table.roll(1, 0);
    table.germans();
    table.choose('leave');
    expect([table.fight.outcome.winners, atz.fight.measures(table.fight)['Civilians saved']]).toEqual([
      winners,
      count,
    ]);
  });

  it('seats twelve in a truck, which goes 18″ and cannot be meleed', () => {
    const table = village({ values: { trucks: 1 }, others: [stranger('villager', 2, 13)] });
    table.roll(1, 0);
    table.germans();
    table.choose('board');
    expect(table.said()).toContain('no seat for 2');
    table.germans();
    table.choose({ action: 'go', x: 24, y: 0 });
    expect(table.fight.bands[0].y).toBe(28.5);
    table.gm('zombies', { count: 9, x: 24, y: 28 });
    table.roll([6], [1]);
    table.choose('stay');
    expect(table.question().prompt).toBe('German activation');
  });
});

describe('with miniatures', () => {
  it('keeps the clock and the score and rolls the tables, with no board and no figures brought on', () => {
    const table = village({ values: { companion: true, hordeTurn: 2, target: 5 } });
    table.roll([2], [5]);
    expect(table.question().prompt).toBe(
      'Turn 1. First zombies and others of REP 5 or more, then Germans led by REP 2 or more.',
    );
    table.choose('search');
    table.roll([3, 3], [1], [6], [5]);
    table.choose({ action: 'talk', people: 1, ourRep: 5, ourArmed: 1, theirArmed: 1, subdued: true });
    table.roll([1, 1, 6, 6, 6], [6, 6]);
    table.choose({ action: 'noise', count: 3 });
    table.roll([6, 5, 6]);
    table.choose('next');
    table.roll([4], [3], [1], [2]);
    table.choose({ action: 'saved', count: 5 }, 'end');
    for (const line of [
      'Civilian of REP 5',
      'Pistol',
      'They evacuate as civilians',
      'The horde: 5 zombies at edge 4',
    ])
      expect(table.said()).toContain(line);
    expect([table.fight.outcome.winners, table.newcomers(), table.view().board.places]).toEqual([
      [0],
      [],
      [],
    ]);
  });
});

describe('any evacuation', () => {
  it.each([
    ['as printed', {}, {}, 6],
    ['with more going on', { encounterTrigger: 'sums' }, { hordeTurn: 4, zombies: 10, pefs: 6 }, 6],
    ['with miniatures', {}, { companion: true }, 3],
  ])('is sound %s', async (_, switches, values, runs) => {
    const rules = bind(switches);
    await expectSoundFights(
      rules,
      () => evacuationOf(rules, { values }),
      ({ bands, figures }) => {
        expect(
          bands.every(
            ({ id, x, y, members }) =>
              x >= 0 && x <= 48 && y >= 0 && y <= 48 && members.every((who) => figures[who].band === id),
          ),
        ).toBe(true);
        expect(figures.every(({ who, band }) => band < 0 || bands[band].members.includes(who))).toBe(true);
      },
      { runs, moves: 250 },
    );
  });
});
