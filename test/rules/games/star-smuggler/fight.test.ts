import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { bindRules } from '#main/campaign/ruleset.ts';
import { playOut } from '#main/rules/encounter/autoplay.ts';
import { gameById } from '#main/rules/games/index.ts';
import { reportedBoarding, ROOMS } from '#test/support/boarding.ts';
import { atTheTable, expectSoundFights, fightOf, personFrom } from '#test/support/fights.ts';

const bind = (switches) => bindRules(gameById('star-smuggler'), switches);
const report = bind();
const of1982 = bind({ rules1982: 'on' });

/** Each of `crew` and `pirates` is `[library id, room, changes to the person]`. */
function aboard(crew, pirates, { rules = report, wave = false, ...plan } = {}) {
  const group =
    (side) =>
    ([id, room = 'quarters', changes]) => ({
      side,
      person: personFrom(rules, id, changes),
      values: { room: ROOMS[room], wave: wave && side === 1 },
    });
  const table = atTheTable(rules, fightOf(rules, [...crew.map(group(0)), ...pirates.map(group(1))], plan));
  return {
    ...table,
    at: (who) => table.fight.figures[who],
    shoot(target, ...rolls) {
      table.choose({ action: 'shoot', target });
      table.roll(...rolls);
    },
    strike(target, ...rolls) {
      table.choose({ action: 'strike', target });
      table.roll(...rolls);
    },
    /** Everyone waits until the next round begins. */
    idle() {
      const { round } = table.fight;
      while (table.fight.round === round && !table.fight.outcome)
        table.choose(table.question().options.at(-1).choice);
    },
  };
}

const sideArm = ['emily', 'quarters', { kit: ['side-arm-tl4', 'military-suit'] }];
const inSuit = (suit) => ['pirate', 'quarters', { kit: ['axe', suit] }];
const withHands = (rating, more = {}) => ({
  build: { ratings: { 'hand-to-hand': rating, cunning: 0 } },
  kit: ['suit'],
  ...more,
});

function shotAt(shooter, foe = ['pirate'], { vacuum = false, ...options } = {}) {
  const table = aboard([shooter], [foe], options);
  if (vacuum) {
    table.edit({ kind: 'intervene', choice: { action: 'air' } });
    table.idle();
  }
  table.choose('shoot', 'wait');
  return table;
}

describe('waves and firing order', () => {
  const entries = (fight, round) =>
    fight.figures
      .filter(({ boardedIn }) => boardedIn === round)
      .map(({ post }) => post)
      .toSorted();
  const waitOut = (table) => {
    const { round } = table.fight;
    while (table.fight.round === round) table.choose(table.question().options.at(-1).choice);
  };

  it('brings three by the hold and one by the airlock, every round', () => {
    const table = atTheTable(report, reportedBoarding(report));
    waitOut(table);
    for (const round of [1, 2])
      expect(entries(table.fight, round)).toEqual([ROOMS.airlock, ROOMS.hold, ROOMS.hold, ROOMS.hold]);
  });

  it('fills the airlock first when there are only six', () => {
    const rules = bind({ boarders: '2d6' });
    const table = atTheTable(rules, reportedBoarding(rules));
    table.roll([3, 3]);
    waitOut(table);
    waitOut(table);
    expect([1, 2, 3].map((round) => entries(table.fight, round))).toEqual([[1, 3, 3, 3], [1, 3], []]);
  });

  it('fires by tech level, then Marksmanship', () => {
    const table = aboard([['engineer-2'], ['gunner-2'], ['emily']], [['pirate']]);
    table.choose('shoot', 'shoot', 'shoot', 'shoot');
    expect(table.view().order).toEqual([
      { who: 2, note: 'TL4' },
      { who: 1, note: 'TL4' },
      { who: 0, note: 'TL3' },
      { who: 3, note: 'TL1' },
    ]);
  });

  it('lets an equal fire back as they fall', () => {
    const table = aboard([['emily']], [['emily']]);
    table.choose('shoot', 'shoot');
    table.shoot(1, [1, 1], 12);
    expect([table.at(1).status, table.question().who]).toEqual(['down', 1]);
  });

  it('reaches the next room through an open door only', () => {
    const table = aboard(
      [['emily', 'airlock']],
      [
        ['pirate', 'pilotage'],
        ['pirate', 'quarters'],
        ['pirate', 'hold'],
      ],
    );
    table.choose('shoot', 'wait', 'wait', 'wait');
    expect(table.question().options[0].fields[0].choices.map(({ value }) => value)).toEqual([2]);
  });

  it('costs the surprised side its first round', () => {
    expect(aboard([['emily']], [['pirate']], { values: { surprised: 1 } }).question().who).toBe(1);
  });
});

describe('shots', () => {
  it.each([
    [[5, 5], [], 1, 'active'],
    [[6, 5], [], 0, 'active'],
    [[6, 4], [1], 0, 'down'],
    [[6, 4], [2], 2, 'active'],
    [[6, 4], [3], 3, 'active'],
    [[6, 4], [4], 4, 'active'],
    [[6, 4], [5], 5, 'active'],
    [[6, 4], [6], 0, 'down'],
  ])('a side arm at 10 rolling %j then %j does %i hits', (dice, critical, hits, status) => {
    const table = shotAt(sideArm);
    table.shoot(1, dice, ...critical);
    expect(table.at(1)).toMatchObject({ hits, status });
  });

  it.each([
    [2, 2, 'active'],
    [7, 7, 'active'],
    [8, 0, 'down'],
    [12, 0, 'down'],
  ])('heavy damage of %i does %i hits', (total, hits, status) => {
    const table = shotAt(['emily']);
    table.shoot(1, [6, 1], total);
    expect(table.at(1)).toMatchObject({ hits, status });
  });

  it.each([
    ['off', 1],
    ['on', 0],
  ])('with the exact target missing %s, 2 and 3 against 5 do %i', (strictUnder, hits) => {
    const table = shotAt(['pirate'], ['pirate'], { rules: bind({ strictUnder }) });
    table.shoot(1, [2, 3]);
    expect(table.at(1).hits).toBe(hits);
  });

  it.each([
    ['a side arm at 10', sideArm, false, 2 / 27],
    ['a pirate’s side arm', ['pirate'], false, 0],
    ['an explosive round in air', ['emily'], false, (33 / 36) * (15 / 36)],
    ['an explosive round in vacuum', ['emily'], true, 33 / 36],
  ])('shows the chance that %s downs a fresh pirate', (_, shooter, vacuum, chance) => {
    expect(
      shotAt(shooter, ['pirate'], { vacuum }).preview({ action: 'shoot', target: 1 }).results[1].chance,
    ).toBeCloseTo(chance, 12);
  });

  it.each([
    [2, 'active'],
    [3, 'down'],
    [4, 'dead'],
  ])('leaves Endurance 8 with 5 hits and %i more %s', (more, status) => {
    const table = shotAt(['emily'], ['pirate', 'quarters', { conditions: { hits: '5' } }]);
    table.shoot(1, [1, 1], more);
    expect(table.at(1).status).toBe(status);
  });

  it.each([
    ['quarters', 'down'],
    ['turret', 'dead'],
  ])('at Endurance 0, with the doctor in %s, someone ends up %s', (room, status) => {
    const table = aboard([['duke'], ['gunner-1'], ['doc', room]], [['emily']]);
    table.choose('wait', 'wait', 'wait', 'shoot');
    table.shoot(1, [1, 1], 5);
    expect(table.at(1).status).toBe('down');
    table.idle();
    expect(table.at(1).status).toBe(status);
  });
});

describe('suits and vacuum', () => {
  it.each([
    ['an ordinary suit', 'suit', sideArm, 1, report, 'sound'],
    ['an ordinary suit', 'suit', sideArm, 2, report, 'breached'],
    ['a military suit', 'military-suit', sideArm, 1, report, 'sound'],
    ['a military suit', 'military-suit', sideArm, 2, report, 'breached'],
    ['a military suit', 'military-suit', ['emily'], 1, report, 'damaged'],
    ['a military suit', 'military-suit', ['emily'], 2, report, 'breached'],
    ['a military suit in 1982', 'military-suit', sideArm, 2, of1982, 'sound'],
    ['a military suit in 1982', 'military-suit', sideArm, 3, of1982, 'breached'],
    ['a military suit in 1982', 'military-suit', ['emily'], 1, of1982, 'breached'],
  ])('%s (%#) takes hits in one round', (_, suit, shooter, count, rules, left) => {
    const table = aboard(Array(count).fill(shooter), [inSuit(suit)], { rules });
    table.choose(...Array(count).fill('shoot'), 'wait');
    for (let shot = 0; shot < count; shot++) table.shoot(count, [1, 1], ...(shooter === sideArm ? [] : [2]));
    expect(table.aftermath(count).conditions.suit).toBe(left);
  });

  it('opens a military suit with a plain hit and an explosive one in a round', () => {
    const table = aboard([sideArm, ['emily']], [inSuit('military-suit')]);
    table.choose('shoot', 'shoot', 'wait');
    table.shoot(2, [1, 1]);
    table.shoot(2, [1, 1], 2);
    expect(table.aftermath(2).conditions.suit).toBe('breached');
  });

  it('forgets a plain hit by the next round', () => {
    const table = shotAt(sideArm, inSuit('suit'));
    table.shoot(1, [1, 1]);
    table.choose('shoot', 'wait');
    table.shoot(1, [1, 1]);
    expect(table.aftermath(1).conditions).toEqual({ hits: '2', suit: 'sound' });
  });

  it.each([
    ['suit', report, 'Breached by 2 hits in a round, or 1 explosive hit'],
    ['military-suit', report, 'Breached by 2 hits in a round, or 2 explosive hits'],
    ['military-suit', of1982, 'Breached by 3 hits in a round, or 1 explosive hit'],
  ])('describes a %s as it is played (%#)', (id, { equipment, content }, text) => {
    expect(equipment.describe(content.items.get(id))).toBe(text);
    expect(content.items.get(id).summary).not.toContain('one hit');
  });

  it('kills with any explosive hit in vacuum, and not with a plain heavy one', () => {
    const explosive = shotAt(['emily'], ['pirate'], { vacuum: true });
    explosive.shoot(1, [1, 1]);
    expect(explosive.aftermath(1)).toMatchObject({ dead: true, conditions: { suit: 'breached' } });
    const plain = shotAt(['emily', 'quarters', { kit: ['heavy-tl4', 'suit'] }], ['pirate'], { vacuum: true });
    plain.shoot(1, [1, 1], 7);
    expect(plain.at(1)).toMatchObject({ hits: 7, suitWear: 0, status: 'active' });
  });

  it('takes an earlier breach in the round after the venting', () => {
    const table = aboard(
      [
        ['duke', 'pilotage'],
        ['doc', 'pilotage'],
      ],
      [
        ['pirate', 'hold', { conditions: { suit: 'breached' } }],
        ['pirate', 'hold'],
      ],
    );
    table.choose('vent');
    expect(table.question().options.map(({ choice }) => choice.action)).toEqual([
      'move',
      'avoid',
      'stasis',
      'wait',
    ]);
    expect(table.at(2).status).toBe('active');
    table.idle();
    expect([table.fight.round, table.at(2).status, table.at(3).status]).toEqual([2, 'dead', 'active']);
  });
});

describe('melee', () => {
  function brawl(attacker, defender = ['pirate'], rules = report) {
    const table = aboard([attacker], [defender], { rules });
    table.choose('melee', 'wait');
    return table;
  }

  it.each([
    [[3, 3], 1],
    [[3, 4], 0],
  ])('Hand-to-Hand 6 rolling %j does %i', (dice, hits) => {
    const table = brawl(['duke', 'quarters', withHands(6)]);
    expect(table.preview({ action: 'strike', target: 1 }).chance).toBeCloseTo(15 / 36);
    table.strike(1, dice);
    expect(table.at(1)).toMatchObject({ hits, suitWear: 0 });
  });

  it.each([
    [6, 1],
    [7, 0],
  ])('reads a typed total of %i as the sum of the dice', (total, hits) => {
    const table = brawl(['duke', 'quarters', withHands(6)]);
    table.strike(1, total);
    expect([table.at(1).hits, table.log]).toEqual([
      hits,
      expect.arrayContaining([`Duke: Hand-to-Hand, needing 6 or under, rolls ${total}.`]),
    ]);
  });

  it('keeps the lowest two dice with Cunning', () => {
    const table = brawl(['duke']);
    table.strike(1, [6, 2, 4]);
    expect(table.at(1).hits).toBe(1);
  });

  it('opens a military suit and disables with one axe blow', () => {
    const table = brawl(['pirate'], ['duke']);
    table.strike(1, [1, 1]);
    expect([table.at(1).status, table.aftermath(1).conditions]).toEqual([
      'down',
      { hits: '0', suit: 'breached' },
    ]);
  });

  it.each([
    [6, [1, 0, 1, 0, 1, 0]],
    [1, [0, 0, 0, 0, 0, 1]],
  ])('in 1982, Hand-to-Hand %i against 6 hits on positive odd results', (rating, hits) => {
    const results = [1, 2, 3, 4, 5, 6].map((face) => {
      const table = brawl(['duke', 'quarters', withHands(rating)], ['pirate'], of1982);
      table.strike(1, [face]);
      return table.at(1).hits;
    });
    expect(results).toEqual(hits);
  });

  it.each([0, 1, 2, 3, 4, 5, 6])('in 1982, half of a pirate’s swings land on Hand-to-Hand %i', (rating) => {
    expect(
      brawl(['pirate'], ['duke', 'quarters', withHands(rating)], of1982).preview({
        action: 'strike',
        target: 1,
      }).chance,
    ).toBeCloseTo(0.5);
  });

  it('in 1982, adds Cunning’s die, disables on 9 and may disarm on 7', () => {
    const [nine, seven] = [5, 3].map((face) => {
      const table = brawl(['duke'], ['pirate'], of1982);
      table.roll([3], [4]);
      table.strike(1, [face]);
      return table;
    });
    expect(nine.at(1)).toMatchObject({ hits: 1, status: 'down' });
    seven.choose('disarm');
    expect([seven.at(1).hits, seven.at(1).profile.axe]).toEqual([0, false]);
  });

  it('in 1982, strikes last when Cunning fails', () => {
    const table = aboard([['duke']], [['pirate', 'quarters', withHands(2)]], { rules: of1982 });
    table.choose('melee', 'melee');
    table.roll([4]);
    expect(table.question().who).toBe(1);
  });

  it.each([
    ['one who gives up the shot avoids it', ['emily'], ['avoid', 'melee'], report, false],
    ['in 1982 that needs the higher rating', ['emily'], ['avoid', 'melee'], of1982, true],
    ['moving off avoids it', ['emily'], [{ action: 'move', room: ROOMS.turret }, 'melee'], of1982, false],
    ['an engineer starts none', ['engineer-1'], ['melee', 'wait'], report, false],
    [
      'running in needs the other to agree',
      ['emily', 'turret'],
      [{ action: 'move', room: ROOMS.quarters }, 'wait'],
      report,
      false,
    ],
    [
      'running in at one who agrees',
      ['emily', 'turret'],
      [{ action: 'move', room: ROOMS.quarters }, 'melee'],
      report,
      true,
    ],
  ])('contact: %s', (_, hand, orders, rules, fought) => {
    const table = aboard([hand], [['pirate']], { rules });
    table.choose(...orders);
    expect(table.fight.round).toBe(fought ? 1 : 2);
  });
});

describe('winning and losing', () => {
  it.each([
    [3, null],
    [4, [0]],
  ])('%i down in one round', (count, winners) => {
    const table = aboard(Array(count).fill(['emily']), Array(4).fill(['pirate', 'hold']), { wave: true });
    table.choose(...Array(count).fill('shoot'));
    for (let shot = 0; shot < count; shot++) table.shoot(count + shot, [1, 1], 8);
    if (!winners) table.choose('pass');
    expect(table.fight.outcome?.winners ?? null).toEqual(winners);
  });

  it('cannot be won by three', () => {
    for (let run = 0; run < 50; run++) {
      const fight = reportedBoarding(report, { crew: 3, tactic: 'vent-at-once' });
      playOut(report.fight, fight, seedrandom.alea(`three ${run}`));
      expect(fight.outcome.winners).toEqual([1]);
    }
  });

  it('is lost when a pirate cuts into Pilotage and finds only doctors', () => {
    const table = aboard(
      [
        ['bones', 'pilotage'],
        ['emily', 'engineering'],
      ],
      [['pirate', 'airlock']],
    );
    table.choose('wait', 'wait');
    expect(() => table.choose({ action: 'move', room: ROOMS.pilotage })).toThrow('must be one of');
    table.choose({ action: 'cut', room: ROOMS.pilotage }, 'wait', 'wait', {
      action: 'move',
      room: ROOMS.pilotage,
    });
    expect(table.fight.outcome).toEqual({ winners: [1], reason: 'took the controls' });
  });

  it.each([
    ['is lost with Duke alone', [], [1], /no engineer/],
    [
      'is lost with the engineer down',
      [['engineer-1', 'pilotage', { conditions: { hits: '9' } }]],
      [1],
      /no engineer/,
    ],
    ['has no winner with an engineer left', [['engineer-1']], [], /nobody wins/],
  ])('in stasis, %s', (_, others, winners, reason) => {
    const table = aboard([['duke', 'pilotage'], ...others], [['pirate', 'hold']]);
    table.choose('stasis');
    table.idle();
    expect(table.fight.outcome).toEqual({ winners, reason: expect.stringMatching(reason) });
  });

  it('is lost when round 30 passes', () => {
    const table = aboard([['duke']], [['pirate']]);
    while (!table.fight.outcome) table.idle();
    expect([table.fight.round, table.fight.outcome.winners]).toEqual([30, [1]]);
  });

  it('leaves loot when a counted band is beaten', () => {
    const table = shotAt(['emily'], ['pirate'], { rules: bind({ boarders: '2d6' }) });
    table.shoot(1, [1, 1], 8, [3, 4]);
    expect([table.fight.outcome.winners, table.fight.loot]).toEqual([[0], 700]);
  });
});

describe('any boarding', () => {
  it.each([
    ['as in the report', {}, 'steady'],
    ['under every switch', { rules1982: 'on', boarders: '2d6', strictUnder: 'on' }, 'hold-and-vent'],
  ])('is sound %s', async (_, switches, tactic) => {
    const rules = bind(switches);
    await expectSoundFights(
      rules,
      () => reportedBoarding(rules, { tactic }),
      (fight) => {
        for (const { room, suitWear, profile } of fight.figures) {
          expect(room >= 0 && room < 7 && suitWear <= profile.suit).toBe(true);
        }
      },
      { runs: 8 },
    );
  });
});
