import type { FigureStatus, Option } from '#shared/fight.ts';
import { figureField, flagField, numberField, optionTo } from '../../../encounter/fields.ts';
import { areEnemies, doNext, enemiesOf, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { coverField, distance, nearestThreat, report, targetField, targetsOf } from '../../skirmish.ts';
import { isClose } from '../weapons.ts';
import { attack, canUse, reachOf } from './attack.ts';
import { freeGuns, hasCraft, manGun } from './craft.ts';
import { wake } from './harm.ts';
import { CLIMB_OUT, DRY_OUT } from './water.ts';
import {
  DEAD,
  MORTAL,
  SHOCK,
  UNCOUNTED,
  type Action,
  type Fighter,
  type InitiativeFight,
  type Weapon,
} from './state.ts';
import { POINT_BLANK, SHORT } from './tables.ts';

/** The least that the text adds for poor visibility. */
export const USUAL_COVER = 3;

const PRESENT: FigureStatus[] = ['active', 'down', 'dead'];
const difficultyField = numberField(
  'extra',
  'Extra difficulty',
  0,
  [-30, 30],
  'For visibility or movement, usually +3 to +12.',
);

export function canReload({ profile, shotsLeft, clipsUsed }: Fighter, weapon: number): boolean {
  const { magazine } = nth(profile.weapons, weapon);
  return magazine !== null && nth(shotsLeft, weapon) < magazine && clipsUsed < profile.clips.length;
}

/** The hidden enemies, nearest first. */
export function lurkers(fight: InitiativeFight, fighter: Fighter): Fighter[] {
  return enemiesOf(fight, fighter)
    .filter(({ hidden }) => hidden)
    .sort((a, b) => distance(fighter, a) - distance(fighter, b));
}

function attackOptions(fight: InitiativeFight, fighter: Fighter, weapon: Weapon, at: number): Option[] {
  const left = nth(fighter.shotsLeft, at);
  const targets = targetsOf(fight, fighter, reachOf(fighter, weapon));
  if (left === 0 || targets.length === 0 || !canUse(fight, fighter, weapon)) return [];
  const mayStun = !weapon.stuns && weapon.damage.dice > 0;
  return [
    {
      label: weapon.name,
      hint: left === UNCOUNTED ? undefined : `${left} left`,
      choice: { action: 'attack', weapon: at, ...(mayStun ? {} : { stun: false }) },
      fields: [
        targetField(fighter, targets),
        ...(mayStun
          ? [flagField('stun', 'To stun', false, '+9 to hit and half the damage dice, but no wound.')]
          : []),
        difficultyField,
      ],
    },
  ];
}

/** Guns can be turned on an enemy's vehicle, even when its pilot has fallen. */
function vehicleOptions(fight: InitiativeFight, fighter: Fighter): Option[] {
  const pilots = fight.figures.filter(
    (other) =>
      hasCraft(other) && !other.hidden && PRESENT.includes(other.status) && areEnemies(fight, fighter, other),
  );
  const attacks = fighter.profile.weapons.flatMap((gun, weapon): Option[] =>
    pilots.length > 0 &&
    !isClose(gun) &&
    !gun.stuns &&
    fighter.shotsLeft[weapon] !== 0 &&
    canUse(fight, fighter, gun)
      ? [
          {
            label: `${gun.name} at a vehicle`,
            choice: { action: 'attack-vehicle', weapon },
            fields: [figureField('target', 'Piloted by', pilots), difficultyField],
          },
        ]
      : [],
  );
  const guns = freeGuns(fight, fighter).map(({ holder, weapon }) => ({
    label: `Man the ${nth(holder.profile.weapons, weapon).name}`,
    choice: { action: 'man', target: holder.who, weapon },
    fields: [],
  }));
  return [...attacks, ...guns.slice(0, 1)];
}

function waterOptions({ overboard, wetGuns, wetRadio }: Fighter): Option[] {
  const dry = (what: string, skill: string): Option => ({
    label: `Dry the ${what}`,
    hint: `Repair or ${skill} ${DRY_OUT}.`,
    choice: { action: 'dry', what },
    fields: [],
  });
  if (overboard) return [optionTo('climb', 'Climb out', [], `Strength ${CLIMB_OUT}.`)];
  return [...(wetGuns ? [dry('guns', 'Firearms')] : []), ...(wetRadio ? [dry('radio', 'Electronics')] : [])];
}

export function actionOptions(fight: InitiativeFight, fighter: Fighter): Option[] {
  const { weapons, movement } = fighter.profile;
  const option = optionTo<Action['action']>;
  const aimed = (action: Action['action'], label: string, targets: Fighter[], name: string): Option[] =>
    targets.length > 0 ? [option(action, label, [targetField(fighter, targets, name)])] : [];
  const allies = fight.figures.filter(
    (other) =>
      (other.status === 'active' || other.status === 'down') &&
      !areEnemies(fight, fighter, other) &&
      distance(fighter, other) <= POINT_BLANK + movement,
  );
  const threat = nearestThreat(fight, fighter);
  return [
    ...weapons.flatMap((weapon, at) => attackOptions(fight, fighter, weapon, at)),
    ...weapons.flatMap(({ name }, weapon) =>
      canReload(fighter, weapon)
        ? [{ label: `Reload ${name}`, choice: { action: 'reload', weapon }, fields: [] }]
        : [],
    ),
    ...waterOptions(fighter),
    ...vehicleOptions(fight, fighter),
    ...(fight.count > 0
      ? [
          option(
            'hold',
            'Hold',
            [],
            'Keeps the action for a dodge at no penalty, or for the end of the round.',
          ),
        ]
      : []),
    option('cover', 'Take cover', [coverField(USUAL_COVER)]),
    ...aimed('close', 'Close in', targetsOf(fight, fighter), 'Target'),
    option('flee', 'Run away', [], 'Movement plus a Running roll, in metres.'),
    ...(threat?.status === 'active' && distance(fighter, threat) > SHORT
      ? [option('hide', 'Slip away', [], 'Stealth or Camouflage against their Search.')]
      : []),
    ...aimed(
      'treat',
      'Treat',
      allies.filter(({ wound }) => wound > 0 && wound < DEAD),
      'Patient',
    ),
    ...aimed(
      'rouse',
      'Rouse',
      allies.filter(({ stress, wound }) => stress === SHOCK && wound < MORTAL),
      'Patient',
    ),
    ...(lurkers(fight, fighter).length > 0
      ? [option('search', 'Search', [], 'Against the Stealth or Camouflage of the nearest hidden enemy.')]
      : []),
    option('work', 'Work on a task', [], 'Counts the actions spent. Roll when there are enough.'),
    option('pass', 'Do nothing'),
    option('surrender', 'Surrender'),
  ];
}

/** `score` is the roll that an attack shares with its group, if it does. */
export function perform(
  fight: InitiativeFight,
  fighter: Fighter,
  choice: Action,
  score: number | null,
): void {
  const { who } = fighter;
  switch (choice.action) {
    case 'attack':
    case 'attack-vehicle':
      return attack(fight, fighter, choice, score);
    case 'man':
      return manGun(fighter, nth(fight.figures, choice.target), choice.weapon);
    case 'climb':
      fight.agenda.push({ kind: 'climb', who });
      break;
    case 'dry':
      fight.agenda.push({ kind: 'dry', who, what: choice.what });
      break;
    case 'reload':
      fighter.shotsLeft[choice.weapon] = nth(fighter.profile.weapons, choice.weapon).magazine ?? 0;
      fighter.clipsUsed++;
      break;
    case 'close':
    case 'flee':
      fight.agenda.push({ kind: 'run', who, target: choice.action === 'close' ? choice.target : NOBODY });
      break;
    case 'hide':
      fight.agenda.push({
        kind: 'search',
        who: nearestThreat(fight, fighter)?.who ?? who,
        target: who,
        escaping: true,
      });
      break;
    case 'search':
      doNext(
        fight,
        lurkers(fight, fighter)
          .slice(0, 1)
          .map((other) => ({ kind: 'search', who, target: other.who, escaping: false })),
      );
      break;
    case 'treat':
      fight.agenda.push({ kind: 'treat', who, target: choice.target });
      break;
    case 'rouse':
      return wake(fight, nth(fight.figures, choice.target));
    case 'cover':
      fighter.cover = choice.cover;
      break;
    case 'hold':
      fighter.held++;
      break;
    case 'work':
      return report(fight, 'worked', who, NOBODY, ++fighter.worked);
    case 'surrender':
      return setStatus(fight, fighter, 'surrendered');
    case 'pass':
  }
}
