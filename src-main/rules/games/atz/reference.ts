import type { Ruleset } from '../../game.ts';
import type { Topic } from '../../reference.ts';
import { MOVE, ZOMBIE_MELEE_DICE } from './sheet.ts';

const talks: Topic = {
  title: 'Drop Your Weapon',
  points: [
    'Within 6″,* each side counts successes on its best* REP in dice: +1 die for each armed figure more than the other side has, +2 for resistants, and −1 for collabos once one has been subdued.',
    'The table is by the Germans’ lead. A tie is rolled again next turn, and every two prisoners need a guard.',
  ],
  table: {
    columns: ['Lead', 'Resistants', 'Civilians', 'Collabos'],
    rows: [
      ['+3', 'Evacuate', 'Evacuate', 'Evacuate, and help'],
      ['+2', 'Prisoners', 'Evacuate', 'Evacuate'],
      ['+1', 'Disarm, but resist', 'Evacuate', 'Leave unless beaten'],
      ['−1', 'In Sight', 'Talk; Rage: In Sight', 'Talk on'],
      ['−2', 'In Sight', 'Armed: In Sight', 'Flee'],
      ['−3', 'In Sight, +1 die', 'Armed: In Sight', 'In Sight'],
    ],
  },
};

const shooting: Topic = {
  title: 'Shooting',
  ours: true,
  points: [
    'In Sight: leaders count successes on REP dice. The winner shoots, or on a tie both.',
    'Range and shots: pistol 12″, 2; SMG 24″, 3; assault rifle 48″, 3; other rifles 48″, 1.',
    'A hit rolls a die: 1 kills, up to the shooter’s REP is out of the fight (or destroys a zombie), and more costs an activation. The missed pass 2d6: two return fire, one ducks back, none flees.',
  ],
};

const melee: Topic = {
  title: 'Melee',
  ours: true,
  points: [
    `Each side counts successes on REP dice, and a zombie on ${ZOMBIE_MELEE_DICE}. A hand weapon and Rage add a die each; Runt and each extra foe take one. Ties stay locked.`,
    'The loser rolls a die: 1 kills, up to the margin plus 1 is out of the fight, and more is pushed back.',
  ],
};

const moving: Topic = {
  title: 'Acting and moving',
  ours: true,
  points: [
    'The higher die goes first, and on doubles nobody acts. A group moves and attacks if its die is at or under its leader’s REP. Zombies are REP 3, or 4 with prey in sight, and make for the nearest.',
    `People move ${MOVE.living}″, zombies ${MOVE.zombie}″ and vehicles 18″. A fast move adds 4″ for each pass. Searching a floor or boarding takes a move.`,
    'A medic’s two passes revive someone, once. Star Power rolls REP dice when hurt: each 1–3 softens it a step, and each 6 is lost.',
  ],
};

export function reference({ switches }: Ruleset): Topic[] {
  const trigger = switches.encounterTrigger === 'sums' ? 'a sum of 5, 7 or 11 brings' : 'doubles bring';
  const evacuation: Topic = {
    title: 'The evacuation',
    points: [
      `Save about 20 civilians. Each turn both sides roll an activation die, and ${trigger} an encounter. Muster prints the random tables separately.`,
      'The horde comes on turn d10+10. One die picks its edge, 1 to 5, for every wave. The first is 1d6 zombies, and each turn’s has a die more. Each shot draws a zombie on a 6, to come with the next wave.',
      'Roll 2d6 on Building for each floor, and 1d6 on PEF contact. Mist and rain each add 1 to both. Mist cuts sight to 4″, and rain to 12″.',
      'The Encounter Rating is 4. On sighting a PEF, two passes against it are a contact, and one raises it by 1.*',
    ],
  };
  return [evacuation, moving, talks, shooting, melee];
}
