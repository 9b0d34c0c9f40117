import { SUBMERGED_DIFFICULTY } from '../../d6/initiative/fight/attack.ts';
import type { Topic } from '../../reference.ts';

/** What the two adventures add to the rules, for a GM who meets it somewhere else. */
export const fieldReference: Topic[] = [
  {
    title: 'The raft',
    overleaf: true,
    points: [
      'Boating steers it. The untrained roll Dexterity −1D, and a raft that is new to them is 3 harder. Up to four may cooperate.',
      'The current adds 1 to its speed downstream, and takes 1 away upstream.',
      'Staying aboard in rough water is Strength 14, and climbing back is Strength 12. Being clipped on gives +1D to both.',
      `A target under water is ${SUBMERGED_DIFFICULTY} harder to hit, and takes 1D less damage (at least 1D).`,
    ],
  },
  {
    title: 'A forced march',
    overleaf: true,
    points: [
      'The team makes 4 km an hour. Each hour everyone rolls Stamina 17, and any failure halves the pace. Leadership 14 keeps it up, but their next Stamina roll is 3 harder, to at most 20.',
    ],
  },
  {
    title: 'The Chandra',
    overleaf: true,
    points: [
      'They ignore 6 points of darkness, and are at −1D once their officer falls. A Damage Resistance with dice in it is rolled for each hit.*',
      'A hound’s venom is 5D, against Stamina.* After a round it costs 1D for a round, then stuns for two, then incapacitates for 30 minutes.',
    ],
  },
  {
    title: 'Mishaps',
    overleaf: true,
    points: [
      'A Wild 1 taken as a complication in a jump or on a river may lose, break or soak some minor kit, or land someone apart.',
      'A soaked gun or radio works again after Firearms, Repair or Electronics 11.',
    ],
  },
];
