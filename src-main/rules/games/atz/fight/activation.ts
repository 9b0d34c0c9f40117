import type { Field, Option } from '#shared/fight.ts';
import {
  figureField,
  flagField,
  numberField,
  optionTo,
  pickField,
  placeField,
} from '../../../encounter/fields.ts';
import { doNext, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import {
  attackersOf,
  bandAt,
  bodyAt,
  fightersOf,
  guardsNeeded,
  isActive,
  isAfoot,
  isGerman,
  isPrey,
  leaderOf,
  membersOf,
  nearest,
  preyInSight,
} from './bands.ts';
import type { Context, Tasks } from './context.ts';
import { canCharge, charge, isLocked } from './melee.ts';
import { fire, previewVolley, shootersAt, volley } from './shooting.ts';
import { NONE, report, type Band, type Evacuation, type Task } from './state.ts';
import { chooseAttack, chooseMove, faceOf, type Attack, type Move } from './tactics.ts';
import { board, canRun, INCHES_A_PASS, isFree, LEAVING, paceOf, travel } from './travel.ts';
import {
  areaPoint,
  AREAS,
  buildingName,
  centreOf,
  EXIT,
  inchesBetween,
  inchesTo,
  SIDE,
  type Point,
} from './village.ts';
import { bandName } from './wording.ts';

export function pointFields({ x, y }: Point): Field[] {
  return [
    numberField('x', 'Inches across', Math.round(x), [0, SIDE]),
    numberField('y', 'Inches down', Math.round(y), [0, SIDE]),
  ];
}

/** Germans leave by the exit, those crossing the table by the far side, and the rest by the nearest edge. */
function wayOut(band: Band): Point {
  if (isGerman(band)) return EXIT;
  if (band.role === 'crazy' || band.role === 'runners')
    return areaPoint(((Math.max(band.mark, 1) + 2) % AREAS.length) + 1);
  return nearest(band, AREAS.map(centreOf), () => true) ?? EXIT;
}

function moveOptions(fight: Evacuation, band: Band): Option[] {
  const pace = paceOf(fight, band);
  const fast = canRun(fight, band)
    ? [flagField('fast', 'Fast move', false, `${INCHES_A_PASS}″ more for each pass, and shots are harder.`)]
    : [];
  const option = optionTo<Move['action']>;
  const buildings = fight.buildings.flatMap((building, value) =>
    building.searched < building.floors
      ? [{ value, name: `${buildingName(value)}, ${Math.ceil(inchesTo(band, building))}″ away` }]
      : [],
  );
  const rides = fight.rides.flatMap((ride, value) =>
    isFree(fight, value) && inchesBetween(band, ride) <= pace
      ? [{ value, name: `${ride.name}, ${ride.seats} seats` }]
      : [],
  );
  const team = band.role === 'team';
  return [
    team &&
      buildings.length > 0 &&
      option(
        'search',
        'Search a floor',
        [placeField('building', 'Building', buildings), ...fast],
        `If it is over ${pace}″ away, they go as far as they can.`,
      ),
    option('go', 'Move', [...pointFields(band), ...fast], `Up to ${pace}″ towards that point.`),
    team &&
      band.riding === NONE &&
      rides.length > 0 &&
      option('board', 'Board a vehicle', [pickField('ride', 'Vehicle', rides)]),
    band.riding !== NONE && option('dismount', 'Get out'),
    band.role !== 'zombies' &&
      option(
        'leave',
        isGerman(band) ? 'Make for the exit' : 'Leave the table',
        fast,
        `${Math.ceil(inchesBetween(band, wayOut(band)))}″ away.`,
      ),
    guardsNeeded(fight, band) > 0 && option('release', 'Let the prisoners go'),
    option('stay', 'Stay'),
  ].filter((each) => each !== false);
}

function targetsOf(fight: Evacuation, band: Band): Band[] {
  const attackers = attackersOf(fight, band);
  if (attackers.length === 0 || band.role === 'runners' || band.role === 'leaving' || band.role === 'wary')
    return [];
  return fight.bands.filter((other) => {
    if (
      other === band ||
      other.members.length === 0 ||
      (isGerman(band) && (isGerman(other) || other.role === 'waiting'))
    )
      return false;
    if (band.role === 'zombies' ? !isPrey(fight, other) : !isAfoot(fight, other)) return false;
    return canCharge(band, other) || shootersAt(fight, band, other, attackers).length > 0;
  });
}

function attackOptions(fight: Evacuation, band: Band): Option[] {
  const targets = targetsOf(fight, band).toSorted((a, b) => inchesBetween(band, a) - inchesBetween(band, b));
  const against = (action: Attack['action'], label: string, test: (other: Band) => boolean): Option[] => {
    const faces = targets.filter(test).map((other) => bodyAt(fight, faceOf(fight, other)));
    const field = figureField(
      'target',
      'Target',
      faces,
      (body) =>
        `${bandName(fight, bandAt(fight, body))}, ${Math.ceil(inchesBetween(band, bandAt(fight, body)))}″ away`,
    );
    return faces.length > 0 ? [optionTo(action, label, [field], 'By our stand-in rules.')] : [];
  };
  return [
    ...against('shoot', 'Shoot', (other) => shootersAt(fight, band, other).length > 0),
    ...against('charge', 'Melee', (other) => canCharge(band, other)),
    optionTo('hold', 'Hold'),
  ];
}

/** A group acts if its side's die is at or under its leader's REP. Zombies that see prey count one higher. */
function activate(fight: Evacuation, band: Band, die: number): void {
  const leader = leaderOf(fight, band);
  if (!leader) return;
  const rep =
    leader.profile.rep +
    Number(band.role === 'zombies' && die === leader.profile.rep + 1 && preyInSight(fight, band) !== null);
  if (die > rep) return band.role === 'team' ? report(fight, 'idle', leader.who) : undefined;
  const standing = membersOf(fight, band, isActive);
  for (const body of standing) body.ducked = body.missed = false;
  const fighters = fightersOf(fight, band);
  const prisoners = membersOf(fight, band, ({ status }) => status === 'surrendered');
  for (const unguarded of prisoners.slice(fighters.length * 2)) setStatus(fight, unguarded, 'fled');
  const medic = fighters.find(({ profile, stunned }) => profile.medic && !stunned);
  const patients =
    medic && band.role === 'team'
      ? membersOf(fight, band, ({ status, tended }) => status === 'down' && !tended)
      : [];
  const tasks = patients.map(({ who }): Task => ({ kind: 'tend', who: medic?.who ?? NOBODY, other: who }));
  const own = { who: leader.who, band: band.id };
  if (standing.some(({ stunned }) => !stunned))
    tasks.push({ kind: 'move', ...own }, { kind: 'look', who: NOBODY }, { kind: 'attack', ...own });
  doNext(fight, [...tasks, { kind: 'recover', ...own }]);
}

export function activationTasks({
  passes,
}: Context): Tasks<'activate' | 'move' | 'run' | 'attack' | 'recover'> {
  const isGone = (fight: Evacuation, task: { band: number }): boolean =>
    !leaderOf(fight, bandAt(fight, task));
  return {
    activate: { type: 'rule', apply: (fight, task) => activate(fight, bandAt(fight, task), task.die ?? 0) },
    recover: {
      type: 'rule',
      apply(fight, task) {
        for (const who of bandAt(fight, task).members) bodyAt(fight, who).stunned = false;
      },
    },
    move: {
      type: 'choice',
      skip: (fight, task) => isGone(fight, task) || isLocked(fight, bandAt(fight, task)),
      prompt: (fight, task) => `${bandName(fight, bandAt(fight, task))}: move`,
      options: (fight, task) => moveOptions(fight, bandAt(fight, task)),
      decide: (fight, task) => chooseMove(fight, bandAt(fight, task)),
      apply(fight, task, { action, x = 0, y = 0, building = NONE, ride = NONE, fast }: Move) {
        const band = bandAt(fight, task);
        band.bound = building;
        if (action === 'board') board(fight, band, ride);
        if (action === 'dismount') band.riding = NONE;
        if (action === 'release')
          for (const body of membersOf(fight, band, ({ status }) => status === 'surrendered'))
            setStatus(fight, body, 'fled');
        if (action !== 'go' && action !== 'search' && action !== 'leave') return;
        const to =
          action === 'go'
            ? { x, y }
            : action === 'leave'
              ? wayOut(band)
              : centreOf(nth(fight.buildings, building));
        const aim = action === 'leave' ? LEAVING : building;
        if (fast) fight.agenda.push({ kind: 'run', who: task.who, band: band.id, to, building: aim });
        else travel(fight, band, to, aim, paceOf(fight, band));
      },
    },
    run: {
      type: 'roll',
      routine: true,
      skip: isGone,
      pool: (fight, { who }, tally) =>
        tally.start('Fast move', passes).add('REP', 0, bodyAt(fight, who).profile.rep),
      apply(fight, task, { score }) {
        const band = bandAt(fight, task);
        band.fastIn = fight.round;
        travel(fight, band, task.to, task.building, paceOf(fight, band) + INCHES_A_PASS * Math.max(score, 0));
      },
    },
    attack: {
      type: 'choice',
      skip: (fight, task) => targetsOf(fight, bandAt(fight, task)).length === 0,
      prompt: (fight, task) => `${bandName(fight, bandAt(fight, task))}: attack`,
      options: (fight, task) => attackOptions(fight, bandAt(fight, task)),
      preview: (fight, task, { action, target = NONE }: Attack) =>
        action === 'shoot'
          ? previewVolley(fight, bandAt(fight, task), bandAt(fight, bodyAt(fight, target)))
          : null,
      decide: (fight, task) =>
        chooseAttack(fight, bandAt(fight, task), targetsOf(fight, bandAt(fight, task))),
      apply(fight, task, { action, target = NONE }: Attack) {
        if (action === 'hold') return;
        const [band, other] = [bandAt(fight, task), bandAt(fight, bodyAt(fight, target))];
        if (other.role === 'wary' && isGerman(band)) other.role = 'hostile';
        if (action === 'charge') charge(fight, band, other);
        else fire(fight, volley(shootersAt(fight, band, other), other));
      },
    },
  };
}
