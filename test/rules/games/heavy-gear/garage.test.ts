import { describe, expect, it } from 'vitest';
import { exposedTo, withSystemDamage } from '#main/rules/d6/segments/gear-damage.ts';
import { gearProfile } from '#main/rules/d6/segments/gear.ts';
import { formatCode, fromPips } from '#shared/dice/code.ts';
import { shipped, textsOf } from '#test/support/shipped-game.ts';

const { rules, person, machine } = shipped('heavy-gear');
const { vehicles, people } = rules;
const code = (pips) => formatCode(fromPips(pips));

describe('the garage', () => {
  // Each weapon's Fire Control, damage and full load, as the text's readouts give them.
  it.each([
    ['iguana', '1D 2D+2 30, 1D 4D 24'],
    ['jager', '2D 2D+2 300, 1D 4D 24, 1D 5D+1 6, 1D 5D 3'],
    ['black-mamba', '3D 3D+1 200, 2D 4D 32, 2D 5D+1 6, 2D 5D+1 6, 2D 5D 3'],
    ['jaguar', '3D 3D+1 200, 2D 4D 32, 2D 5D+1 6, 2D 5D 3'],
    ['spitting-cobra', '2D 4D 150, 1D 6D 18, 1D 6D+2 48, 2D 6D 400, 1D 5D 10, 1D 5D 6'],
    ['grizzly', '2D 4D 150, 1D 6D 18, 1D 6D 18, 2D 8D+2 300, 1D 2D+2 30, 1D 6D+2 12'],
    ['hunter-para', '2D 2D+2 300, 1D 5D 20, 1D 5D+1 5, 1D 5D+1 5'],
    ['cheetah', '1D 2D+2 30, 1D 4D 24, 1D 5D 4'],
    ['frame', '3D 5D+1 20, 1D 8D+1 8, 1D 8D 12, 1D 5D 1'],
    ['support-cobra', '2D 5D 200, 1D 6D+2 12, 2D 6D 400, 1D 5D 6'],
    ['silverscale', '2D 2D+2 300, 1D 4D 8, 1D 5D+1 6, 1D 5D 3'],
    ['jaguar-mp', '3D 2D+1 16, 2D 5D+1 12, 2D 5D+1 12'],
  ])('arms the %s as printed', (id, payload) => {
    const ranged = gearProfile(machine(id)).weapons.filter(({ range }) => range !== null);
    expect(
      ranged
        .map((weapon) => `${code(weapon.fireControl)} ${code(weapon.damage)} ${weapon.roundsLeft}`)
        .join(', '),
    ).toBe(payload);
  });

  it.each([
    ['grizzly', ['4D', '3D+2', '3D+2']],
    ['jaguar-mp', ['4D+1', '3D+1', '3D+1']],
    ['frame', ['3D+1', '3D+1', '2D+2']],
  ])('armours the %s front, side and rear', (id, expected) => {
    expect(Object.values(gearProfile(machine(id)).armour).map(code)).toEqual(expected);
  });

  it('moves 100 m for each whole die of Speed', () => {
    expect(vehicles.stats(machine('iguana'))[1]).toMatchObject({ name: 'Ground, 400 m', text: '4D+2' });
  });

  it('marks only the values that are not printed', () => {
    const marked = (id) =>
      vehicles
        .stats(machine(id))
        .filter(({ inferred }) => inferred)
        .map((stat) => stat.id);
    expect([marked('jager'), marked('grizzly')]).toEqual([[], ['ground', 'maneuver', 'armour']]);
  });

  it('adds up the protection of the crew', () => {
    const fittings = ['crew-compartment', 'ammo-containment', 'fuel-containment'];
    expect(code(gearProfile(machine('jager', { fittings })).crewProtection)).toBe('1D+2');
  });
});

describe('a pilot in a Gear', () => {
  function riding(conditions = {}) {
    // Mechanical 4D and Technical 3D, so Pilot Gear 6D, Gunnery 5D+1 and Information Warfare 3D.
    const ratings = { ...people.startingBuild('brash-duelist').ratings, 'pilot-gear': 6, gunnery: 4 };
    const pilot = person({ templateId: 'brash-duelist', ratings }, { conditions });
    return { pilot: { id: 1, person: pilot, sheet: people.sheet(pilot) }, at: () => [] };
  }

  it('rolls their skill with its hardware', () => {
    const iguana = machine('iguana');
    expect(textsOf(vehicles.rolls(iguana, riding()))).toMatchObject({
      evade: '10D',
      walk: '9D',
      ground: '10D+2',
      scan: '5D',
      signal: '6D',
      jam: '5D',
      resist: '2D+2',
    });
    expect(vehicles.weaponCells(iguana, iguana.mounts[0], riding())[0].text).toBe('6D+1');
  });

  it('loses dice to wounds and light damage, except on Armour and damage', () => {
    const [iguana, hurt] = [machine('iguana', { damage: { light: 2 } }), riding({ wounds: 'injured' })];
    expect(textsOf(vehicles.rolls(iguana, hurt))).toMatchObject({ evade: '7D', resist: '2D+2' });
    expect(
      vehicles
        .weaponCells(iguana, iguana.mounts[0], hurt)
        .slice(0, 3)
        .map(({ text }) => text),
    ).toEqual(['3D+1', '1D', '2D+2']);
  });
});

describe('system damage', () => {
  const after = (id, ...faces) =>
    gearProfile(
      faces.reduce(
        (gear, face) => withSystemDamage(gear, face, exposedTo(gear, face)[0]).machine,
        machine(id),
      ),
    );

  it.each([
    ['jager', [1], { speeds: { walk: 4, ground: 9, hover: null } }],
    ['jager', [1, 1, 1, 1, 1], { speeds: { walk: 0, ground: 0 } }],
    ['jager', [2], { maneuver: 0 }],
    ['jager', [3], { sensors: 0, sensorKm: 1 }],
    ['jager', [4], { comm: 0, commKm: 5 }],
    ['iguana', [3], { sensors: 6, sensorKm: 4 }],
    ['iguana', [3, 3], { sensors: 0, sensorKm: 1 }],
    ['drt-72', [3, 4], { sensorKm: 0.5, commKm: 1 }],
    ['jager', [5], { weapons: { 0: { lost: true }, 1: { lost: false } } }],
    ['black-mamba', [6], { autopilot: false }],
  ])('leaves the %s after rolls of %j', (id, faces, expected) => {
    expect(after(id, ...faces)).toMatchObject(expected);
  });

  it('never shoots away a flaw, and does nothing with nothing to lose', () => {
    const adder = machine('black-adder');
    expect(exposedTo(adder, 6).map(({ fittingId }) => fittingId)).toEqual(['hep', 'crew-compartment']);
    expect(withSystemDamage(adder, 5, undefined)).toEqual({ machine: adder, text: 'No weapon left to lose' });
  });
});

describe('the converter', () => {
  function results(id, values) {
    const converter = vehicles.converters.find((each) => each.id === id);
    const { working } = converter.convert((field) => values[field] ?? 0);
    return working.map(({ result }) => result);
  }

  it('follows the text’s three worked examples', () => {
    expect(results('personal-weapon', { damage: 18, mediumRange: 30, rof: 3, ammo: 30 })).toEqual([
      '3D+2',
      '30 m',
      '3',
      '30',
    ]);
    expect(results('gear-weapon', { damage: 28, baseHexes: 1, accuracy: -1, ammo: 6 })).toEqual([
      '9D+1',
      '100 m',
      '−1D',
      '0',
      '6',
    ]);
    expect(
      results('gear', {
        primaryTopSpeed: 7,
        secondaryTopSpeed: 12,
        lightDamage: 16,
        sensorKm: 2,
        commKm: 10,
      }),
    ).toEqual(['2D+1', '4D', '3D', '3D+1', '2D', '1D', '2 km', '1D', '10 km']);
  });

  it.each([
    [15, '3D'],
    [16, '3D+1'],
    [17, '3D+1'],
    [18, '3D+2'],
    [19, '3D+2'],
    [20, '4D'],
  ])('turns personal damage %i into %s', (damage, expected) => {
    expect(results('personal-weapon', { damage })[0]).toBe(expected);
  });

  it('stops at 0D, and leaves out a speed of 0', () => {
    expect(
      results('gear', { primaryTopSpeed: 3, maneuver: -4, lightDamage: 5, fireCon: 1, sensors: -2 }).slice(
        0,
        5,
      ),
    ).toEqual(['1D', '0D', '1D', '3D', '0D']);
  });
});
