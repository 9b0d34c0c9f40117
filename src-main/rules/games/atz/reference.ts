import type { Topic } from '../../reference.ts';

export const reference: Topic[] = [
  {
    title: 'Moving and shooting',
    ours: true,
    points: ['People move 8″ and zombies 6″. Each shot is one die plus REP.'],
    table: {
      columns: ['Target', 'Hit on'],
      rows: [
        ['In the open', '8'],
        ['Either side fast moved', '9'],
        ['In cover', '10'],
      ],
    },
  },
  {
    title: 'Melee',
    ours: true,
    points: [
      'Each side counts successes on REP dice. A zombie has 2.',
      'A hand weapon and Rage add a die each. Runt, and each foe after the first, take one away.',
    ],
  },
  {
    title: 'Drop Your Weapon',
    points: ['Each side counts successes on REP dice. A resistant has 2 more dice.'],
  },
];
