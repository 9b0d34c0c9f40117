import type { Ruleset } from '../../game.ts';
import type { Topic } from '../../reference.ts';

const turn: Topic = {
  title: 'A turn',
  points: [
    'Initiative is Wits. It is rolled once, ties go to the players, and everyone starts hidden.*',
    'An aircraft has one manoeuvre and two attacks. Each weapon fires once, in either attack; a second launcher is a second weapon.',
    'In order: manoeuvre, move Speed in squares, detect, attack.* Ground units attack once, and infantry move one square or fire.* A diagonal is one step, high ground blocks sight, and support lands last.*',
    'Win by beating the enemy, or with infantry on an objective and no enemy beside it; after round 20 it is a draw.*',
  ],
};

const rolls: Topic = {
  title: 'What to roll',
  points: ['Any other check is a stat plus one of the vehicle’s. Every bonus is more dice.*'],
  table: {
    columns: ['To', 'Roll'],
    rows: [
      ['Attack', 'Wits + Sensors, or + Guidance if guided'],
      ['Point defence', 'Wits + Sensors'],
      ['Defend', 'Wits + Combat Electronics. Cover adds 2,* and a hidden attacker denies Wits.*'],
      ['Fire by hand', 'Physical + Sensors,* as with a door gun'],
      ['Detect*', 'Perception + Sensors against Intelligence + Combat Electronics. Firing also reveals.'],
      ['Move under fire', 'Infantry: Agility + Physical against Suppression'],
    ],
  },
};

const manoeuvres: Topic = {
  title: 'Manoeuvres',
  points: [],
  table: {
    columns: ['Manoeuvre', 'Roll, and what it does'],
    rows: [
      ['Gun Run', 'Physical + Speed, in the target’s square, adds attack dice. Enemies there attack first.*'],
      ['Evasive', 'Physical + Agility adds to defence. It must change square, and its own fire is at −2.'],
      ['Unmask', 'Physical + Agility* against Perception + Sensors, for direct fire that stays hidden.'],
      ['Designate', 'Perception + Sensors adds dice to a friend’s attack.'],
      [
        'Break Away',
        'Physical + Agility against twice Wits leaves an ambush. A loser is fired on once for each point short.',
      ],
    ],
  },
};

const support: Topic = {
  title: 'Support',
  points: [
    'An operation has 2 supports, and Charisma rolls win more. Each pilot has one try, at 2, and 1 harder for each won.*',
    'A pilot makes one call a turn.* Artillery takes Charisma (at 1*) and lands next turn. The support cards give the uses and effect of each.',
  ],
};

export function reference({ switches }: Ruleset): Topic[] {
  const value =
    switches.missileValue === 'rolled' ? 'a roll of the firer’s Wits' : 'half the firer’s Wits, rounded up,';
  return [
    turn,
    rolls,
    {
      title: 'Hits',
      points: [
        'An attack must beat the defence.* It needs 2 more against an aircraft, unless it is Anti-Aircraft.',
        `Damage is the weapon’s dice, plus the margin,* less whatever Armour its AP leaves. Each ${switches.damage === 'dice' ? 'die' : 'success'} costs a hit point.* With none left, all aboard pass Physical 2 or die.*`,
        'Direct fire needs line of sight, and Glide a move towards the target. Burst hits every ground unit in the square.* Sensor Seeking needs a target that used active sensors, and takes 3 from its Combat Electronics.',
      ],
    },
    {
      title: 'Missiles',
      points: [
        'They reach any detected target. A volley of up to 10 has one attack roll, and a miss wastes it all.',
        `Point defence fires for each square crossed in its sight: half as often at a fast missile, and once more with an Anti-Missile weapon. Beating ${value} plus countermeasures stops one missile, twice that two, and so on.`,
        'Each survivor adds its damage, but each rocket after the first only a third of what passes Armour.*',
      ],
    },
    manoeuvres,
    support,
  ];
}
