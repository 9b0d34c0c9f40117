import { describe, expect, test } from 'vitest';
import { stockState } from '#main/rules/vehicles/machine.ts';
import { d6 } from '#test/support/d6.ts';
import { atTheTable, expectSoundFights, fightOf } from '#test/support/fights.ts';

const game = d6('x-corps');
const named = (name, ratings = {}) => game.someone(ratings, { name, kit: ['handgun'] });
const boat = { state: stockState(game.content.vehicles.get('patrol-boat')), crew: [] };

/** Ana and Bo, against a pilot in a patrol boat and a gunner. Ana acts first. */
function onTheRiver(plan) {
  return fightOf(
    game,
    [
      { side: 0, person: named('Ana') },
      { side: 0, person: named('Bo') },
      { side: 1, person: named('Pilot'), vehicle: boat },
      { side: 1, person: named('Gunner'), values: { gunner: true } },
    ],
    plan,
  );
}

function table(initiative = [5, 0, 0, 0], plan) {
  const play = atTheTable(game, onTheRiver(plan));
  play.roll(...initiative);
  return {
    ...play,
    stepIn: (action, values) => play.edit({ kind: 'intervene', choice: { action, ...values } }),
    tags: (who) => play.view().figures[who].tags,
    labels: () => play.question().options.map(({ label }) => label),
  };
}

describe('working together', () => {
  test.each([
    [9, '3D'],
    [10, '4D'],
    [11, '5D'],
    [15, '6D'],
    [27, '6D'],
  ])('a helper with 3D who rolls %i makes 3D into %s', (total, code) => {
    const play = table();
    play.stepIn('effort', { lead: 0, helper1: 1, helper2: 1, ratingId: 'strength' });
    play.roll(total);
    expect(play.question()).toMatchObject({ who: 0, code, difficulty: 12 });
  });

  test('a helper’s Wild 1 can hinder', () => {
    const play = table();
    play.stepIn('effort', { lead: 0, helper1: 1, ratingId: 'strength', hinders: true });
    play.roll([6, 6, 1]);
    expect(play.question().code).toBe('2D');
  });
});

describe('the raft', () => {
  test('in the rapids the untrained roll 1D less, and a failure may throw each of them out', () => {
    const play = table();
    play.stepIn('steer', { lead: 0, tethered: true });
    expect(play.question()).toMatchObject({ code: '2D', difficulty: 14 });
    play.roll(13);
    expect(play.question()).toMatchObject({ prompt: 'Ana: Holding on', code: '4D', difficulty: 14 });
    play.roll(13);
    expect(play.question()).toMatchObject({ prompt: 'Ana: Swimming', difficulty: 12 });
    play.roll(12, 14);
    expect([play.tags(0), play.tags(1)]).toEqual([['Overboard', 'Tethered'], ['Tethered']]);
    expect(play.labels()).not.toContain('Handgun');
    play.choose('climb');
    play.roll(12);
    expect(play.tags(0)).toEqual(['Tethered']);
  });

  test('the waterfall batters a swimmer for 2D, and capsizes the rest on a failure', () => {
    const play = table();
    play.edit({ kind: 'figure', who: 1, values: { overboard: true } });
    play.stepIn('steer', { lead: 0, stretch: 1, unfamiliar: false });
    play.roll(13);
    expect(play.question()).toMatchObject({ prompt: 'Damage', code: '2D' });
    play.roll(11);
    expect(play.question()).toMatchObject({ prompt: 'Ana: Swimming', difficulty: 14 });
    expect([play.tags(0), play.tags(1)]).toEqual([['Overboard'], ['Wounded', 'Overboard']]);
  });

  test.each([
    [10, ['Wet guns']],
    [11, []],
  ])('a wet gun cannot fire, and drying it with %i leaves %j', (total, tags) => {
    const play = table();
    play.stepIn('soak', { whom: 0 });
    expect(play.labels()).not.toContain('Handgun');
    play.choose({ action: 'dry', what: 'guns' });
    play.roll(total);
    expect(play.tags(0)).toEqual(tags);
  });
});

describe('the patrol boat', () => {
  test('a gunner’s rounds come off the boat', () => {
    const play = table([0, 0, 0, 5]);
    play.choose(play.question().options.find(({ label }) => label === 'Norinco Type 81').choice);
    play.roll(30);
    expect(play.question().code).toBe('7D+2');
    expect(play.aftermath(2).vehicle.mounts.map(({ spent }) => spent)).toEqual([1, 0, 0]);
  });

  test.each([
    [3, { damage: { damaged: 0 }, destroyed: false }],
    [4, { damage: { damaged: 1 }, destroyed: false }],
    [13, { destroyed: true }],
  ])('damage %i over its 5D leaves it %j', (margin, state) => {
    const play = table();
    play.choose({ action: 'attack-vehicle', weapon: 0, target: 2 });
    play.roll(30, 10 + margin);
    expect(play.question().code).toBe('5D');
    play.roll(10);
    expect(play.aftermath(2).vehicle).toMatchObject(state);
    expect(play.tags(3)).toEqual(state.destroyed ? ['Overboard'] : []);
  });
});

test('a blackout darkens the fight and stops engines until it is ended', () => {
  const play = table();
  play.stepIn('blackout');
  expect(play.preview({ action: 'attack', weapon: 0, target: 2 }).summary).toMatch('against 16');
  expect(play.tags(2)).toContain('Engine dead');
  play.stepIn('blackout');
  expect(play.tags(2)).toEqual([]);
});

test('in a stand-off nobody fires first', () => {
  const play = table([5, 0, 4, 0], { sides: [{ tactic: 'stand-off' }, { tactic: 'stand-off' }] });
  const suggestion = () => play.labels()[play.question().suggested];
  for (const who of [0, 2]) play.edit({ kind: 'figure', who, values: { cover: 3 } });
  expect(suggestion()).toBe('Hold');
  play.choose({ action: 'attack', weapon: 0, target: 2 });
  play.roll(1);
  expect(suggestion()).toBe('Norinco Type 81');
});

test('tactics leave the Incapacitated until last', () => {
  const play = table();
  play.edit({ kind: 'figure', who: 2, values: { wound: 3, at: 5 } });
  const { options, suggested } = play.question();
  expect(options[suggested].fields[0].value).toBe(3);
});

test('any legal play on the river keeps the fight sound', () =>
  expectSoundFights(
    game,
    onTheRiver,
    ({ figures }) => {
      for (const { shotsLeft, profile } of figures) expect(shotsLeft).toHaveLength(profile.weapons.length);
    },
    { runs: 30 },
  ));

test('another game in the same style has neither the raft nor the blackout', () => {
  const other = d6('open-d6');
  const groups = [0, 1].map((side) => ({ side, person: other.someone() }));
  const offered = other.fight.interventions(fightOf(other, groups)).map(({ label }) => label);
  expect(offered).toContain('Change the light');
  expect(offered.join()).not.toMatch(/raft|blackout/i);
});
