import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { playOut } from '#main/rules/encounter/autoplay.ts';
import { copyFight } from '#main/rules/encounter/fight.ts';
import { step } from '#main/rules/encounter/step.ts';
import { playOn, previewChoice } from '#main/rules/encounter/tracker.ts';
import { d6 } from '#test/support/d6.ts';
import { expectSoundFights, fightOf } from '#test/support/fights.ts';

const heavyGear = d6('heavy-gear');
const xCorps = d6('x-corps');
const purse = { points: 5, guts: 1 };
const gear = (side, model, extra, values) => ({
  side,
  person: heavyGear.stock('gear-pilot'),
  vehicle: heavyGear.vehicle(model, extra),
  values,
});
const troopers = (side, count) => ({ side, count, person: heavyGear.stock('infantry-trooper') });
const soldiers = (side, count) => ({ side, count, purse, person: xCorps.stock('human-soldier') });
const playing = (...tactics) => tactics.map((tactic) => ({ tactic }));

function checkHeavyGear({ figures }) {
  const broken = figures.filter(({ wound, loaded, fired, profile }) => {
    const overdrawn = profile.weapons.some(
      ({ magazine, brought, mountId }, at) =>
        loaded[at] < -1 ||
        loaded[at] > magazine ||
        (mountId !== null && brought >= 0 && fired[at] + loaded[at] > brought),
    );
    return wound < 0 || wound > 4 || overdrawn;
  });
  expect(broken).toEqual([]);
}

function checkXCorps({ figures }) {
  const broken = figures.filter(
    ({ wound, stress, held, spent, shotsLeft, clipsUsed, profile }) =>
      wound < 0 ||
      wound > 5 ||
      stress > 5 ||
      held < 0 ||
      clipsUsed > profile.clips.length ||
      shotsLeft.some((left, at) => left < Math.min(0, profile.weapons[at].brought)) ||
      Object.entries(spent).some(([currency, count]) => count > profile.purse[currency]),
  );
  expect(broken).toEqual([]);
}

describe('any legal play keeps a fight valid, and a seed decides it', () => {
  const few = { runs: 6, moves: 80 };

  test('on foot', () =>
    expectSoundFights(
      heavyGear,
      () =>
        fightOf(
          heavyGear,
          [troopers(0, 2), { side: 1, count: 3, person: heavyGear.stock('syndicate-enforcer') }],
          { sides: playing('cautious', 'aggressive'), values: { gap: 20 } },
        ),
      checkHeavyGear,
      few,
    ));

  test('in Gears, with people among them', () => {
    const groups = [
      gear(0, 'grizzly'),
      gear(0, 'frame'),
      gear(1, 'iguana', ['stealth'], { hidden: true }),
      gear(1, 'jaguar-mp'),
      { ...troopers(2, 1), arrives: 2 },
    ];
    return expectSoundFights(
      heavyGear,
      () =>
        fightOf(heavyGear, groups, { sides: playing('focus-fire', 'steady', 'flee'), values: { gap: 100 } }),
      checkHeavyGear,
      few,
    );
  });

  test('three ways, with an alliance and late arrivals', () => {
    const group = (side, id, count, more) => ({ side, count, person: xCorps.stock(id), ...more });
    const groups = [
      { ...soldiers(0, 2), vehicle: xCorps.vehicle('patrol-boat') },
      group(1, 'tiandun-agent', 3, { values: { together: true } }),
      group(2, 'chandra-bloodhound', 2, { arrives: 2, breaksAfter: 2 }),
      group(2, 'chandra-officer', 1, { arrives: 3, values: { leader: true } }),
    ];
    const sides = [
      { tactic: 'cautious' },
      { tactic: 'aggressive', breaksAfter: 2, alliances: [{ round: 2, team: 0 }] },
      {},
    ];
    return expectSoundFights(xCorps, () => fightOf(xCorps, groups, { sides }), checkXCorps, few);
  });
});

describe.each([
  ['heavy-gear', heavyGear, troopers, { bursts: 1, arc: 0, times: 1, more: false }],
  ['x-corps', xCorps, (side, count) => ({ ...soldiers(side, count), purse: {} }), { stun: false }],
])('%s played many times', (_, game, squad, attack) => {
  const winRate = (groups, runs) => {
    const start = fightOf(game, groups);
    const wins = [0, 0];
    for (let run = 0; run < runs; run++) {
      const fight = copyFight(start);
      playOut(game.fight, fight, seedrandom.alea(`run:${run}`));
      for (const side of fight.outcome.winners) wins[side]++;
    }
    return wins[0] / (wins[0] + wins[1]);
  };

  test('a mirror match is even, and one more foe is worse', () => {
    expect(winRate([squad(0, 2), squad(1, 2)], 3000)).toBeCloseTo(0.5, 1.2);
    expect(winRate([squad(0, 2), squad(1, 3)], 500)).toBeLessThan(0.35);
  });

  test('one attack comes out as its exact preview says', () => {
    const start = fightOf(game, [squad(0, 1), squad(1, 1)]);
    // The target never gets to act or react.
    if ('segment' in start) start.figures[1].stunned = true;
    else for (const score of [5, 0]) step(game.fight, start, { score, event: null, dropped: [] });
    const choice = { action: 'attack', weapon: 0, target: 1, extra: 0, ...attack };
    const { results } = previewChoice(game.fight, start, choice);
    const runs = 2000;
    const seen = {};
    for (let run = 0; run < runs; run++) {
      const fight = copyFight(start);
      step(game.fight, fight, choice);
      playOn(game.fight, fight, seedrandom.alea(`shot:${run}`), () => (fight.round === 1 ? 'dice' : 'gm'));
      const [tag] = game.fight.describe(fight, fight.figures[1]).tags;
      seen[tag] = (seen[tag] ?? 0) + 1 / runs;
    }
    expect(results.length).toBeGreaterThan(3);
    for (const { name, chance } of results.slice(1)) expect(seen[name] ?? 0).toBeCloseTo(chance, 1.15);
  });
});
