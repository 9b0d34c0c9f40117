import { formatPips, PIPS_PER_DIE, signed } from '#shared/dice/code.ts';
import type { Conversion, Converter } from '../../vehicles/vehicle-rules.ts';

const METRES_A_HEX = 50;

/** A converted value, with how it was reached. */
interface Step {
  value: number;
  sum: string;
  result: string;
}

function code(pips: number, sum: string): Step {
  return { value: pips, sum, result: formatPips(pips) };
}

/** Whole threes are dice, and what is left is pips. */
function byThree(rating: number): Step {
  return code(rating, `${rating} ÷ 3 = ${Math.floor(rating / 3)}, remainder ${rating % 3}`);
}

/** Whole fives are dice. A remainder of 1 or 2 is one pip, and of 3 or 4 two. */
function byFive(rating: number): Step {
  const [dice, left] = [Math.floor(rating / 5), rating % 5];
  return code(dice * PIPS_PER_DIE + Math.ceil(left / 2), `${rating} ÷ 5 = ${dice}, remainder ${left}`);
}

/** Each point of an original modifier is a die, and nothing falls below 0D. */
function fromBase(baseDice: number, modifier: number): Step {
  return code(Math.max(0, baseDice + modifier) * PIPS_PER_DIE, `${baseDice}D base, ${signed(modifier)}D`);
}

function kept(value: number, unit = ''): Step {
  return { value, sum: 'unchanged', result: `${value}${unit}` };
}

function working(steps: Record<string, Step>): Conversion['working'] {
  return Object.entries(steps).map(([name, { sum, result }]) => ({ name, sum, result }));
}

type Field = Converter['fields'][number];
const amount = (id: string, name: string, example: number, min = 0, max = 150): Field => ({
  id,
  name,
  example,
  min,
  max,
});
const modifier = (id: string, name: string, example: number): Field => amount(id, name, example, -9, 9);
const distance = (id: string, name: string, example: number): Field => ({
  ...amount(id, name, example, 0, 10_000),
  fraction: true,
});

const personalWeapon: Converter = {
  id: 'personal-weapon',
  name: 'Personal weapon',
  fields: [
    amount('damage', 'Damage multiplier', 18, 1),
    amount('mediumRange', 'Medium range (m)', 30, 1, 10_000),
    amount('rof', 'Rate of fire', 3, 0, 10),
    amount('ammo', 'Ammunition', 30, 1, 10_000),
  ],
  convert(value) {
    const [damage, range, rof, ammo] = [
      byFive(value('damage')),
      value('mediumRange'),
      value('rof'),
      value('ammo'),
    ];
    const stats = { weapon: { damage: damage.result, range, rof } };
    return {
      working: working({
        Damage: damage,
        'Effective range': { ...kept(range, ' m'), sum: 'the medium range' },
        ROF: kept(rof),
        Ammunition: kept(ammo),
      }),
      saves: { kind: 'items', entry: { category: 'Firearms', requisition: true, magazine: ammo, stats } },
    };
  },
};

const gearWeapon: Converter = {
  id: 'gear-weapon',
  name: 'Gear weapon',
  fields: [
    amount('damage', 'Damage multiplier', 28, 1),
    amount('baseHexes', 'Base range (hexes)', 1, 1, 200),
    modifier('accuracy', 'Accuracy', -1),
    amount('rof', 'Rate of fire', 0, 0, 10),
    amount('ammo', 'Ammunition', 6, 1, 10_000),
    amount('blast', 'Blast (m), your call', 0),
  ],
  convert(value) {
    const [damage, hexes, accuracy, rof, ammo] = [
      byThree(value('damage')),
      value('baseHexes'),
      value('accuracy'),
      value('rof'),
      value('ammo'),
    ];
    const range = 2 * hexes * METRES_A_HEX;
    const stats = {
      damage: damage.value,
      range,
      accuracy,
      rof,
      magazine: ammo,
      blast: value('blast') || null,
    };
    return {
      working: working({
        Damage: damage,
        'Effective range': { value: range, sum: `2 × ${hexes} × ${METRES_A_HEX} m`, result: `${range} m` },
        'Fire Control': {
          value: accuracy,
          sum: 'accuracy in dice, added to the Gear’s',
          result: `${signed(accuracy)}D`,
        },
        ROF: kept(rof),
        Ammunition: kept(ammo),
      }),
      saves: { kind: 'fittings', entry: { kind: 'weapon', category: 'Converted', rounds: ammo, stats } },
    };
  },
};

const gear: Converter = {
  id: 'gear',
  name: 'Gear',
  fields: [
    amount('primaryTopSpeed', 'Primary top speed', 7),
    amount('secondaryTopSpeed', 'Secondary top speed', 12),
    modifier('maneuver', 'Maneuver', 0),
    amount('lightDamage', 'Light Damage', 16, 1),
    modifier('fireCon', 'FireCon', 0),
    modifier('sensors', 'Sensors', 0),
    distance('sensorKm', 'Sensor range (km)', 2),
    modifier('comm', 'Comm', 0),
    distance('commKm', 'Comm range (km)', 10),
  ],
  convert(value) {
    const steps: [id: string, name: string, step: Step][] = [
      ['walk', 'Walk', byThree(value('primaryTopSpeed'))],
      ['ground', 'Ground', byThree(value('secondaryTopSpeed'))],
      ['maneuver', 'Maneuver', fromBase(3, value('maneuver'))],
      ['armour', 'Armour', byFive(value('lightDamage'))],
      ['fireControl', 'Fire Control', fromBase(2, value('fireCon'))],
      ['sensors', 'Sensors', fromBase(1, value('sensors'))],
      ['sensorKm', 'Sensor range', kept(value('sensorKm'), ' km')],
      ['comm', 'Comm', fromBase(1, value('comm'))],
      ['commKm', 'Comm range', kept(value('commKm'), ' km')],
    ];
    // A top speed of 0 means that it cannot move that way at all.
    const present = steps.filter(([id, , step]) => step.value > 0 || (id !== 'walk' && id !== 'ground'));
    return {
      working: working(Object.fromEntries(present.map(([, name, step]) => [name, step]))),
      saves: {
        kind: 'vehicles',
        entry: {
          group: 'Converted',
          ratings: Object.fromEntries(present.map(([id, , step]) => [id, step.value])),
        },
      },
    };
  },
};

export const converters = [gear, gearWeapon, personalWeapon];
