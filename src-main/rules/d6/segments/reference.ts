import { formatCode, type DiceCode } from '#shared/dice/code.ts';
import type { Topic } from '../../reference.ts';
import type { D6Ruleset } from '../style.ts';
import { BURST_BONUS, ROUNDS_A_BURST } from './fight/tables.ts';
import { BANDS } from './ranges.ts';

function bonus(code: DiceCode | undefined): string {
  if (!code || code.dice + code.pips === 0) return '–';
  return `+${code.dice > 0 ? formatCode(code) : code.pips}`;
}

export function reference({ switches }: D6Ruleset): Topic[] {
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
        'Everyone declares. First actions then resolve together, highest roll first, then second actions, and so on.',
        'Each action after the first costs 1D. So does each reaction, and being injured.',
      ],
    },
    {
      title: 'Range',
      table: { columns: ['Band', 'Reach', 'Needs', 'Burst: hit / damage', 'Blast, dodged on'], rows: bands },
      points: [
        `Reach is a multiple of the weapon’s range, or of its blast. A burst is ${ROUNDS_A_BURST} rounds, and within 3 m it adds 1D to both rolls.`,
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
        'People resist with Stamina and armour. Armour takes as much from every Dexterity roll as it adds.',
        `Between a person and a vehicle, the smaller has 4D more to hit. The larger has 4D more damage${switches.mixedScale === 'damage' ? '' : ', and 4D more to resist it'}.`,
      ],
    },
  ];
}
