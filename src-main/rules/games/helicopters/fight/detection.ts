import { report } from '../../../d6/skirmish.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { areEnemies, doNext, NOBODY } from '../../../encounter/fight.ts';
import {
  addElectronics,
  bestAboard,
  checkTask,
  favourOf,
  isScreened,
  sensorsOf,
  stealthOf,
} from './checks.ts';
import { inSight } from './grid.ts';
import { isOut, job, unitAt, type Context, type Job, type Sortie, type Unit } from './state.ts';

const SCREEN_PENALTY = 2;

export function reveal(fight: Sortie, unit: Unit, by = NOBODY): void {
  if (!unit.hidden) return;
  unit.hidden = false;
  report(fight, by === NOBODY ? 'revealed' : 'detected', unit.who, by);
}

export function isLurking(fight: Sortie, seeker: Unit, other: Unit): boolean {
  return other.hidden && other.status === 'active' && areEnemies(fight, seeker, other);
}

/** A hidden unit rolls once a round, when it is first looked for. */
export function concealments(fight: Sortie, units: readonly Unit[]): Job[] {
  return units.filter(({ concealedIn }) => concealedIn < fight.round).map(({ who }) => job('conceal', who));
}

export function concealingDice(fight: Sortie, unit: Unit): number {
  return unit.profile.stealth + (isScreened(fight, unit) ? SCREEN_PENALTY : 0);
}

function sixthSense(seeker: Unit, hider: Unit): number {
  return hider.profile.airborne ? 0 : (seeker.profile.traits['sixth-sense'] ?? 0);
}

function seekingDice(fight: Sortie, seeker: Unit, hider: Unit): number {
  return sixthSense(seeker, hider) + favourOf(seeker, hider) - concealingDice(fight, hider);
}

function lurkersInSight(fight: Sortie, seeker: Unit): Unit[] {
  return fight.figures.filter(
    (other) => isLurking(fight, seeker, other) && inSight(fight.profile, seeker.at, other.at),
  );
}

/** One roll serves for every hidden enemy that the seeker would throw the same dice for. */
function soughtWith(fight: Sortie, { who, other }: Job): Unit[] {
  const seeker = unitAt(fight, who);
  const dice = seekingDice(fight, seeker, unitAt(fight, other));
  return lurkersInSight(fight, seeker).filter((hider) => seekingDice(fight, seeker, hider) === dice);
}

/** `amount` is 1 when its sensors are on. A Drone Pod needs none. */
function sweep(fight: Sortie, { who, amount }: Job): void {
  const seeker = unitAt(fight, who);
  if (seeker.profile.dronePod)
    for (const other of fight.figures)
      if (other.at === seeker.at && isLurking(fight, seeker, other)) reveal(fight, other, who);
  if (amount === 0) return;
  const hiders = lurkersInSight(fight, seeker);
  const tasks = concealments(fight, hiders);
  const pools: number[] = [];
  for (const hider of hiders) {
    const dice = seekingDice(fight, seeker, hider);
    if (hider.profile.airborne) seeker.emitting = true;
    if (pools.includes(dice)) continue;
    pools.push(dice);
    tasks.push(job('detect', who, hider.who));
  }
  doNext(fight, tasks);
}

export function detectionTasks(context: Context): Pick<Handlers<Sortie>, 'sweep' | 'conceal' | 'detect'> {
  return {
    sweep: { type: 'rule', skip: isOut, apply: sweep },
    conceal: checkTask(context, {
      label: 'Stay hidden',
      routine: true,
      pool: (fight, unit, tally) =>
        addElectronics(fight, unit, tally.addAll(unit.profile.stats.intelligence)).add(
          'Pop Up Attack',
          stealthOf(unit),
        ),
      apply(fight, unit, successes) {
        unit.concealment = successes;
        unit.concealedIn = fight.round;
      },
    }),
    detect: checkTask(context, {
      label: 'Detection',
      skip: (fight, task) => isOut(fight, task) || soughtWith(fight, task).length === 0,
      pool(fight, seeker, tally, task) {
        const hider = unitAt(fight, task.other);
        tally
          .addAll(bestAboard(seeker, 'perception'))
          .add('Sensors', sensorsOf(seeker))
          .add('Sixth Sense', sixthSense(seeker, hider))
          .add('Favourite Enemy', favourOf(seeker, hider))
          .add('Stealth and jamming', -concealingDice(fight, hider))
          .against(Math.min(...soughtWith(fight, task).map(({ concealment }) => concealment)) + 1)
          .mayBoost();
      },
      apply(fight, seeker, successes, task) {
        for (const hider of soughtWith(fight, task))
          if (successes > hider.concealment) reveal(fight, hider, seeker.who);
      },
    }),
  };
}
