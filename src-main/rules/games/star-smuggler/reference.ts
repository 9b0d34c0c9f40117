import type { Topic } from '../../reference.ts';

export const reference: Topic[] = [
  {
    title: 'Attacks',
    points: [
      'The target of a shot is Marksmanship plus the weapon’s tech level. In melee it is Hand-to-Hand.',
    ],
    table: {
      columns: ['Weapon', 'A hit does'],
      rows: [
        ['Side arm', '1 hit, or a critical if a die shows 6'],
        ['Heavy side arm', '2d6 hits; 8 or more disables instead'],
        ['Explosive rounds', 'Breach a suit; a military suit takes two'],
        ['Axe', 'Opens any suit, and disables its wearer'],
      ],
    },
  },
  {
    title: 'Wounds',
    ours: true,
    points: ['Hits come off Endurance, and last between sessions. At 0 someone is down, and below 0 dead.'],
  },
];
