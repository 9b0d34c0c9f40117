import { signed } from '#shared/dice/code.ts';
import { counted } from '#shared/wording.ts';
import type { Topic } from '../../reference.ts';
import { partName, type D6Ruleset } from '../style.ts';
import { stressTrack, untrainedDice } from './conditions.ts';
import { STUN_DIFFICULTY } from './fight/attack.ts';
import { ROUNDS_A_MINUTE } from './fight/state.ts';
import { MEDIUM, POINT_BLANK, SEVERITY_FROM, SHORT, STUNS } from './fight/tables.ts';
import { RANGES } from './weapons.ts';

const REACHES = [`${POINT_BLANK} m`, `${SHORT} m`, `${MEDIUM} m`, 'beyond'];
const WOUND_BY_SEVERITY = [
  'Scratch: half dice to the end of next round',
  'Wounded; Severely, the second time',
  'Incapacitated',
  'Mortally Wounded',
  'Dead',
];

/** "4–8", or "16+" for the last band. */
function bandOf(from: number, next: number | undefined): string {
  return next === undefined ? `${from}+` : `${from}–${next - 1}`;
}

function timeOf(rounds: number): string {
  const minutes = rounds / ROUNDS_A_MINUTE;
  if (minutes < 10) return counted(rounds, 'round');
  return minutes < 60 ? counted(minutes, 'minute') : counted(minutes / 60, 'hour');
}

/** What holds for any roll, in or out of a fight. */
function rollTopic(ruleset: D6Ruleset): Topic {
  const specialised = ruleset.definition.creation.specialisationDice !== null;
  return {
    title: 'Any roll',
    points: [
      `Reaching the difficulty succeeds. Without the skill, roll its attribute${untrainedDice(ruleset) > 0 ? ' at −1D' : ''}.${specialised ? ' A specialisation that fits replaces its skill.' : ''}`,
      'In a contest the higher roll wins. A tie goes to whoever resists, or else to nobody.',
      'Double or halve the dice first, rounding up. Then add and take away dice, and add the pips last. With no dice left there is no roll.',
    ],
  };
}

function harmTopic({ switches }: D6Ruleset): Topic {
  return {
    title: 'Damage and stress',
    table: {
      columns: ['Over by', 'Wound', 'Stress'],
      rows: SEVERITY_FROM.map((from, severity) => [
        bandOf(from, SEVERITY_FROM[severity + 1]),
        WOUND_BY_SEVERITY[severity] ?? '',
        stressTrack.levels[severity + 1]?.name ?? '',
      ]),
    },
    points: [
      `Damage is set against Damage Resistance. A melee weapon adds ${switches.meleeDamage === 'bonus' ? 'the Damage Bonus' : 'Strength'}. ${
        switches.woundStacking === 'worst'
          ? 'Only the worst wound counts.*'
          : 'A wound no worse than the last still moves a step down.*'
      }`,
      'Incapacitated, roll Stamina or Willpower 12, or pass out for a minute for each point short. Mortally Wounded, roll 18, or pass out until healed.',
      'For stress, roll the scene’s dice against Willpower. On a Wild 1 they may attack, run or freeze for the scene. The worst level stands until the GM lifts it.*',
    ],
  };
}

const stunTopic: Topic = {
  title: 'Stun attacks',
  table: {
    columns: ['Short by', 'Stunned', 'Unconscious'],
    rows: STUNS.map(({ from, stunned, unconscious }, at) => [
      bandOf(from, STUNS[at + 1]?.from),
      timeOf(stunned),
      timeOf(unconscious),
    ]),
  },
  points: [
    `The attack is +${STUN_DIFFICULTY} difficulty, for half the damage dice, rounded up. If it would wound, the target rolls Stamina against the damage (before Resistance*). Failing stuns them after a Scratch, which halves their dice, and knocks them out after anything worse.`,
  ],
};

function hazardTopic(ruleset: D6Ruleset): Topic {
  return {
    title: 'Hazards and strangers',
    overleaf: true,
    points: [
      'A fall or other hazard does 1D of damage for every 4 points by which its roll fails.',
      `For someone with no sheet, Defence is 7 + ${partName(ruleset, 'agility')} dice and Damage Resistance 4 + Strength dice.*`,
    ],
  };
}

export function reference(ruleset: D6Ruleset): Topic[] {
  const name = (part: string): string => partName(ruleset, part);
  return [
    rollTopic(ruleset),
    {
      title: 'A round',
      points: [
        `Initiative is a Dexterity roll, on which points may be spent. Ties go by ${name('perception')}, then ${name('presence')}. Roll each round or keep it; a group may share one.`,
        'Everyone acts on their initiative, and again at every ten below it. An action can be held. Walking and talking are free. A round is 5 seconds.*',
        'Someone about to be hit may dodge or parry with a held action. Using their next one instead costs 1D for every five counts, or part of five, that it comes early.',
      ],
    },
    {
      title: 'Attacks',
      table: {
        columns: ['Range', 'Up to*', 'Added to Defence'],
        rows: RANGES.map(({ name, modifier }, band) => [name, REACHES[band] ?? '', signed(modifier)]),
      },
      points: [
        'An attack hits when it reaches the target’s Defence, or their dodge if that is higher. Poor visibility or a moving target adds 3 to 12. Reloading takes an action.*',
      ],
    },
    harmTopic(ruleset),
    stunTopic,
    hazardTopic(ruleset),
  ];
}
