import type { Topic } from '../../reference.ts';

/** What the two adventures add to the rules, for a GM who meets it somewhere else. */
export const fieldReference: Topic[] = [
  {
    title: 'The raft',
    points: [
      'Boating steers it. The untrained roll Dexterity −1D, and a raft that is new to them is 3 harder. Up to four may cooperate.',
      'The current adds 1 to its speed downstream, and takes 1 away upstream.',
      'Staying aboard in rough water is Strength 14, and climbing back is Strength 12. Being clipped on gives +1D to both.',
    ],
  },
  {
    title: 'Mishaps',
    points: [
      'A Wild 1 taken as a complication in a jump or on a river may lose, break or soak some minor kit, or land someone apart.',
      'A soaked gun or radio works again after Firearms, Repair or Electronics 11.',
    ],
  },
];
