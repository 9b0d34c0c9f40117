import type { Ruleset } from '../../game.ts';
import type { Topic } from '../../reference.ts';
import { LAST_ROUND } from './fight/state.ts';

const round: Topic = {
  title: 'A round',
  points: [
    'Three pirates board by the hold and one by the airlock. Each has Endurance 8, Marksmanship 4, Hand-to-Hand 6, a TL1 side arm, an axe and a suit.',
    'Everyone shoots, fights hand to hand or moves one area. Moving off avoids contact. Shots come before melee, and the highest tech level fires first.',
    'Fire reaches the next area through an open door, and only Pilotage’s starts shut.* Those who have just boarded can do nothing but shoot, and an axe takes a round to cut a door or wall.*',
    'From the bow: Pilotage, Airlock, Quarters (with the Turret), Cargo Hold (with the Boat Hold), Engineering.*',
    'Doctors do not fight, and engineers start no melee.',
  ],
};

const attacks: Topic = {
  title: 'Attacks',
  points: [
    'The target of a shot is Marksmanship plus the weapon’s tech level.',
    'For a critical, roll a d6: 1 or 6 disables without damage, and 2 to 5 is that many hits.',
  ],
  table: {
    columns: ['Weapon', 'A hit does'],
    rows: [
      ['Side arm', '1 hit, or a critical if a die shows 6'],
      ['Heavy side arm', '2d6 hits; 8 or more disables instead'],
      ['Axe', 'Opens any suit, and disables its wearer'],
    ],
  },
};

const AS_REPORTED = {
  melee: [
    'The target is Hand-to-Hand, and Cunning adds a die. Giving up the shot avoids melee.',
    'A blow does 1 hit, and with Cunning the lowest two dice count.*',
  ],
  suits: [
    'Two hits in one round breach either suit, and one explosive round an ordinary one. A military suit takes two explosive rounds, however far apart.*',
  ],
};

const AS_IN_1982 = {
  melee: [
    'Roll a die plus the difference in Hand-to-Hand. Positive and odd does 1 hit, 9 or 11 also disables, and 7 may disarm.* Giving up the shot avoids melee only with the higher Hand-to-Hand.*',
    'Cunning: a die at or under it adds a die, and one over it strikes last.*',
  ],
  suits: ['Any explosive round breaches a suit. So do 2 hits in one round, or 3 for a military suit.*'],
};

const wounds: Topic = {
  title: 'Wounds',
  ours: true,
  points: [
    'Hits come off Endurance, and last between sessions. Below 0 is dead. At 0 someone is down, and dies after the next round unless a doctor is with them. The disabled are out for the fight.',
  ],
};

export function reference({ switches }: Ruleset): Topic[] {
  const { melee, suits } = switches.rules1982 === 'on' ? AS_IN_1982 : AS_REPORTED;
  return [
    round,
    attacks,
    { title: 'Melee', points: melee },
    {
      title: 'Suits and vacuum',
      points: [
        ...suits,
        'In vacuum a breach is fatal. Venting is an action in Pilotage, not a doctor’s, and empties the ship from the next round.*',
      ],
    },
    {
      title: 'How it ends',
      points: [
        switches.boarders === '2d6'
          ? 'Only 2d6 pirates board in all. The crew win by beating every one, and take 2d6 × 100 in loot.*'
          : 'The crew win by downing four pirates in one round.',
        `They lose if a pirate reaches the controls. That means ending a round in Pilotage with no fighter there.* They also lose with every fighter down, or after round ${LAST_ROUND}.*`,
        'Stasis, in Pilotage, locks the ship until an engineer lifts it. With an engineer left nobody wins,* and with none it is a loss.',
      ],
    },
    wounds,
  ];
}
