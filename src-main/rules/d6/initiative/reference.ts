import { signed } from '#shared/dice/code.ts';
import type { Topic } from '../../reference.ts';
import { stressTrack } from './conditions.ts';
import { MEDIUM, POINT_BLANK, SEVERITY_FROM, SHORT } from './fight/tables.ts';
import { RANGES } from './weapons.ts';

const REACHES = [`${POINT_BLANK} m`, `${SHORT} m`, `${MEDIUM} m`, 'beyond'];
const WOUND_BY_SEVERITY = [
  'Scratch: half dice to the end of next round',
  'Wounded',
  'Incapacitated',
  'Mortally Wounded',
  'Dead',
];

export function reference(): Topic[] {
  const margins = SEVERITY_FROM.map((from, severity) => {
    const next = SEVERITY_FROM[severity + 1];
    return [
      next === undefined ? `${from}+` : `${from}–${next - 1}`,
      WOUND_BY_SEVERITY[severity] ?? '',
      stressTrack.levels[severity + 1]?.name ?? '',
    ];
  });
  return [
    {
      title: 'A round',
      points: [
        'Everyone acts on their initiative, and again at every ten below it.',
        'Someone about to be hit may dodge or parry with a held action. Using their next one instead costs 1D for every five counts, or part of five, that it comes early.',
      ],
    },
    {
      title: 'Range',
      ours: true,
      table: {
        columns: ['Band', 'Up to', 'Added to Defence'],
        rows: RANGES.map(({ name, modifier }, band) => [name, REACHES[band] ?? '', signed(modifier)]),
      },
      points: ['An attack hits when it reaches the target’s Defence.'],
    },
    {
      title: 'Damage and stress',
      table: { columns: ['Over by', 'Wound', 'Stress'], rows: margins },
      points: ['Damage is set against Damage Resistance, and stress against a Willpower roll.'],
    },
  ];
}
