import { describe, expect, it } from 'vitest';
import { pointDefenceRolls } from '#main/rules/games/helicopters/aircraft.ts';
import { ratingOf } from '#main/rules/vehicles/machine.ts';
import { shipped, textsOf } from '#test/support/shipped-game.ts';

const { rules, readyMade, machine } = shipped('helicopters');
const { vehicles } = rules;
const NOBODY = { pilot: null, at: () => [] };

describe('the aircraft builder', () => {
  it.each([
    ['scout', 'a', [6, 5, 5, 5, 8, 4, 4]],
    ['scout', 'b', [4, 3, 5, 5, 10, 6, 10]],
    ['gunship', 'a', [3, 7, 2, 3, 8, 4, 22]],
    ['gunship', 'b', [2, 5, 3, 3, 8, 6, 22]],
    ['transport', 'a', [3, 3, 4, 3, 10, 4, 8]],
    ['transport', 'b', [3, 3, 6, 3, 10, 6, 0]],
  ])('rates a %s of type %s', (model, type, expected) => {
    const aircraft = machine(model, { choices: { type } });
    const ids = ['agility', 'speed', 'electronics', 'sensors', 'hp', 'armour', 'spaces'];
    expect(ids.map((id) => ratingOf(aircraft, id))).toEqual(expected);
  });

  const miniguns = (count) => Array(count).fill('minigun');
  it.each([
    ['gunship', { type: 'a' }, ['gauss-gun', 'brilliant'], 22, true],
    ['gunship', { type: 'a' }, ['gauss-gun', 'brilliant', 'minigun'], 23, false],
    ['scout', { type: 'b' }, ['lasers'], 10, true],
    ['transport', { type: 'b' }, ['cannon'], 2, false],
    ['gunship', { type: 'b' }, miniguns(3), 3, false],
    ['scout', { option: 'troop-carrier' }, ['brilliant', ...miniguns(2)], 4, true],
    ['scout', { option: 'troop-carrier' }, miniguns(3), 1, false],
    ['transport', { type: 'a' }, miniguns(3), 1, false],
    ['transport', { type: 'b', option: 'extra-door-guns' }, miniguns(4), 0, true],
  ])('counts spaces on a %s %j with %j', (model, choices, fittings, spaces, legal) => {
    const { budgets, problems } = vehicles.review(machine(model, { choices, fittings }));
    expect([budgets[0].spent, problems.length === 0]).toEqual([spaces, legal]);
  });

  it.each([
    [['scout', 'gunship'], true],
    [['scout', 'gunship', 'gunship'], false],
    [['gunship', 'gunship'], false],
    [['scout', 'gunship', 'transport', 'gunship', 'gunship'], true],
    [['scout', 'tank', 'tank'], true],
  ])('judges a flight of %j', (models, legal) => {
    expect(vehicles.flightWarnings(models.map((model) => machine(model))).length === 0).toBe(legal);
  });

  it.each([
    ['scout', 'drone-pod', { operators: 1, chiefs: 2 }],
    ['scout', 'troop-carrier', { operators: 1, chiefs: 2, leaders: 1, troops: 3 }],
    ['gunship', 'stealth', {}],
    ['gunship', 'co-pilot', { coPilots: 1 }],
    ['transport', 'stealth', { chiefs: 2, leaders: 2, troops: 12 }],
    ['transport', 'extra-door-guns', { chiefs: 4, leaders: 2, troops: 12 }],
  ])('seats a %s with %s', (model, option, expected) => {
    const posts = vehicles.posts(machine(model, { choices: { option } }));
    expect(Object.fromEntries(posts.map(({ id, places }) => [id, places]))).toEqual(expected);
  });
});

describe('an aircraft in the air', () => {
  // Physical 2, Wits 6, Intelligence 2, Perception 2.
  const pilot = { id: 1, person: readyMade('gunship-pilot') };

  it('adds its stats to its pilot’s', () => {
    expect(textsOf(vehicles.rolls(machine('gunship'), { ...NOBODY, pilot }))).toEqual({
      defence: '8',
      detect: '5',
      hide: '4',
      evade: '5',
      unmask: '5',
      'gun-run': '9',
      'point-defence': '9',
    });
  });

  it('fires with Wits and Sensors, or Guidance, and leaves door guns to the crew chiefs', () => {
    const transport = machine('transport', { fittings: ['cannon', 'brilliant', 'minigun', 'minigun'] });
    const chief = { id: 2, person: readyMade('scout-pilot') };
    const riders = { pilot, at: (post) => (post === 'chiefs' ? [chief] : []) };
    const attacks = transport.mounts.map((mount) => vehicles.weaponCells(transport, mount, riders)[0]);
    expect(attacks.map(({ text, rider }) => [text, rider?.id])).toEqual([
      ['9', undefined],
      ['10', undefined],
      ['6', 2],
      ['5', undefined],
    ]);
  });

  it('gains a point defence roll from Fast Tracking and from each laser', () => {
    expect(
      pointDefenceRolls(
        machine('gunship', { choices: { option: 'fast-tracking' }, fittings: ['lasers', 'lasers'] }),
      ),
    ).toBe(4);
  });

  it('needs a pilot to roll, unless it is a stock enemy', () => {
    expect(vehicles.rolls(machine('scout'), NOBODY)).toEqual([]);
    expect(textsOf(vehicles.rolls(machine('tank'), NOBODY))).toEqual({
      defence: '5',
      detect: '5',
      hide: '5',
      'point-defence': '5',
    });
  });
});
