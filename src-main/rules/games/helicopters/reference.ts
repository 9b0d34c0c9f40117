import type { Topic } from '../../reference.ts';

export const reference: Topic[] = [
  {
    title: 'Checks',
    ours: true,
    points: ['A check is a stat plus one of the aircraft’s, in dice. Every bonus is more dice.'],
    table: {
      columns: ['To', 'Roll'],
      rows: [
        ['Defend', 'Wits + Combat Electronics'],
        ['Stay hidden', 'Intelligence + Combat Electronics'],
        ['Fire a door gun or hand weapon', 'Physical + Sensors'],
        ['Fire one that is guided', 'Wits + Guidance'],
      ],
    },
  },
  {
    title: 'Hits',
    ours: true,
    points: [
      'Damage is the warhead’s dice plus the margin of the hit, less whatever Armour its AP leaves.',
      'Against point defence, a missile is worth half of the firer’s Wits, rounded up, plus its countermeasures.',
    ],
  },
];
