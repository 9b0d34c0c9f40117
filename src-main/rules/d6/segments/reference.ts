import { formatCode, type DiceCode } from '#shared/dice/code.ts';
import type { Topic } from '../../reference.ts';
import { partName, type D6Ruleset } from '../style.ts';
import { SCALE_DICE } from './fight/rolls.ts';
import { ARMS_REACH, GEAR_DISTANCES } from './fight/state.ts';
import { BURST_BONUS, ROUNDS_A_BURST } from './fight/tables.ts';
import { BANDS, METRES_PER_DIE } from './ranges.ts';
import { METRES_A_DIE } from './vehicles.ts';

function bonus(code: DiceCode | undefined): string {
  if (!code || code.dice + code.pips === 0) return '–';
  return `+${code.dice > 0 ? formatCode(code) : code.pips}`;
}

function scaleTopic(ruleset: D6Ruleset): Topic {
  const stamina = partName(ruleset, 'stamina');
  const [more, less] = [`+${SCALE_DICE}D`, `−${SCALE_DICE}D`];
  const resisted = ruleset.switches.mixedScale !== 'damage';
  return {
    title: 'Scale',
    table: {
      columns: ['Attack', 'To hit', 'Damage', 'Resisted with'],
      rows: [
        ['Person at vehicle', more, less, resisted ? `Armour ${more}` : 'Armour'],
        ['Vehicle at person', less, more, resisted ? `${stamina} ${less}, at least 1D` : stamina],
      ],
    },
    points: [
      `Across scales, bursts add only to hit. For vehicles, point blank and scatter are ${GEAR_DISTANCES} times as far.`,
    ],
  };
}

function vehicleTopic(ruleset: D6Ruleset): Topic {
  const [gunnery, pilot, warfare] = ['gunnery', 'pilot-gear', 'information-warfare'].map((part) =>
    partName(ruleset, part),
  );
  return {
    title: 'Vehicles',
    points: [
      `Attack with ${gunnery} + Fire Control, evade with ${pilot} + Maneuver, and resist with Armour. A move rolls ${pilot} + Speed, and covers ${METRES_A_DIE} m a die of Speed: Walk on rough ground, Ground on flat.`,
      `Scan or signal with ${warfare} + Sensors or Comm. A higher roll of ${warfare} + Stealth hides from a scan; with ECM, as a reaction, it jams either.`,
    ],
    table: {
      columns: ['1D', 'A system hit'],
      rows: [
        ['1', 'Speed −1D'],
        ['2', 'Maneuver 0D'],
        ['3', 'Sensors 0D, to 1 km'],
        ['4', 'Comm 0D, to 5 km'],
        ['5', 'A random weapon is lost, and hits its own vehicle'],
        ['6', 'A random system is lost'],
      ],
    },
  };
}

export function reference(ruleset: D6Ruleset): Topic[] {
  const { switches } = ruleset;
  const name = (part: string): string => partName(ruleset, part);
  const bands = BANDS.map(({ name, reach, difficulty, blastDodge }, band) => [
    name,
    `× ${reach}`,
    String(difficulty),
    `${bonus(BURST_BONUS[band]?.attack)} / ${bonus(BURST_BONUS[band]?.damage)}`,
    `${band === 0 ? 'full' : `−${band}D`}, ${blastDodge}`,
  ]);
  return [
    {
      title: 'A round',
      points: [
        'A round is about 30 seconds. Everyone declares. First actions then resolve together, highest roll first, then second actions, and so on. An action with no roll goes by Dexterity.',
        'Each action after the first costs 1D on all that round’s rolls. Without the skill, roll its attribute.',
        `Attacking, reloading, drawing, dropping and standing are actions. So is moving, ${METRES_PER_DIE} m for each die of Dexterity; a chase is an opposed roll. The fight moves to a new area each round, unless the players hold their ground.`,
        'Each enemy action allows one reaction, after its roll, at −1D on that and the round’s later rolls. A dodge or parry adds its roll to the attack’s difficulty. Within reach, they may strike back instead.',
      ],
    },
    {
      title: 'Attacks',
      table: { columns: ['Band', 'Reach', 'Needs', 'Burst: hit / damage', 'Blast, dodged on'], rows: bands },
      points: [
        `Reach is a multiple of the weapon’s range, or of its blast. A melee weapon has its own difficulty, and adds Strength to its damage. Bare hands need 5.*`,
        `A weapon fires as many bursts as its ROF, of ${ROUNDS_A_BURST} rounds each; the first needs only 3. Within ${ARMS_REACH} m each adds 1D to both rolls.`,
        `A grenade scatters 1D m on a hit and 3D m on a miss. Dodging a blast adds ${name('dodge')} to Stamina against it.`,
      ],
    },
    {
      title: 'Damage',
      table: {
        columns: ['Against resistance', 'A person', 'A vehicle'],
        rows: [
          ['Less', 'Down and stunned for the round', 'Nothing'],
          [
            switches.damageTie === 'stunned' ? 'More' : 'As much',
            'Injured; critical if injured already',
            'Loses the round, and −1D for good',
          ],
          ['Twice', 'Critical, and out', 'That, and a system is hit'],
          ['Three times', 'Dying', 'Wrecked; roll the damage at the pilot'],
        ],
      },
      points: [
        'People resist with Stamina and armour. Wounds and extra actions never lower damage or the roll against it. Armour takes as much from every Dexterity roll as it adds.',
      ],
    },
    scaleTopic(ruleset),
    vehicleTopic(ruleset),
  ];
}
