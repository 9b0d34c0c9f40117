import { NO_DICE } from '#shared/dice/code.ts';
import { clamp } from '#shared/numbers.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import { scored, type Mechanic } from '../../../dice/mechanic.ts';
import { doNext, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { endFight, sidesOn } from '../../../encounter/goals.ts';
import { ONE_D6 } from '../../../encounter/tally.ts';
import { repeated } from '../../../odds/distribution.ts';
import { bringZombies } from './arrivals.ts';
import { bodyAt, isActive, isAfoot, isGerman, isPresent, isSquad, membersOf } from './bands.ts';
import { diceOf, type Context, type Tasks } from './context.ts';
import { drawOn } from './draws.ts';
import { usualVariables, type Amount, type Reading } from './readings.ts';
import { DEAD_SIDE, hordeIsHere, NONE, report, type Evacuation, type Task } from './state.ts';
import { areaPoint, AREAS, centreOf, inchesBetween, PLAZA, SIDE } from './village.ts';

const ENCOUNTER_SUMS = [5, 7, 11];

function mountUp(fight: Evacuation): void {
  for (const band of fight.bands.filter(({ role }) => role === 'team')) {
    band.riding = fight.rides.findIndex(
      (ride, at) =>
        inchesBetween(ride, band) === 0 &&
        ride.seats >= band.members.length &&
        !fight.bands.some(({ riding }) => riding === at),
    );
  }
}

export function beginRound(context: Context, fight: Evacuation): void {
  const { companion, pefs, zombies } = fight.profile;
  const tasks: Task[] = [];
  const add = (kind: 'clock' | 'place-pef' | 'wave-area' | 'wave' | 'look' | 'german-die'): number =>
    tasks.push({ kind, who: NOBODY });
  fight.draws = 0;
  fight.strafe = null;
  if (fight.round === 1) {
    mountUp(fight);
    bringZombies(context, fight, zombies, centreOf(PLAZA));
    if (fight.hordeTurn === 0) add('clock');
    for (let left = companion ? 0 : pefs; left > 0; left--) add('place-pef');
  }
  if (fight.rain?.from === fight.round) report(fight, 'rain', NOBODY);
  for (const band of fight.bands) {
    if (band.role === 'team' || band.role === 'waiting') {
      band.role =
        membersOf(fight, band, (body) => isActive(body) && isSquad(fight, body)).length > 0
          ? 'team'
          : 'waiting';
    }
  }
  for (const { infected, band, who } of fight.figures)
    if (infected && band !== NONE) tasks.push({ kind: 'infection', who });
  add('wave-area');
  add('wave');
  if (!companion) add('look');
  add('german-die');
  doNext(fight, tasks);
}

export function finish(fight: Evacuation): void {
  const { team } = nth(fight.sides, 0);
  if (fight.saved < fight.profile.target)
    return endFight(fight, [DEAD_SIDE], 'took the village, with too few saved');
  endFight(fight, sidesOn(fight, team), 'got the villagers out');
}

/** It ends when no German of the squad is still on the table, or the last turn is over. */
export function judge(fight: Evacuation, roundOver: boolean): void {
  const playing = fight.figures.some(
    (body) => (isActive(body) || body.status === 'waiting') && isSquad(fight, body),
  );
  if (!playing || (roundOver && fight.round >= fight.profile.lastTurn)) finish(fight);
}

/** On doubles nobody acts. Otherwise the higher die goes first, and all who are not German share the zombies' die. */
function activate({ onSums }: Context, fight: Evacuation): void {
  const { german, zombie } = fight.dice;
  report(fight, 'order', NOBODY, german, zombie);
  if (fight.profile.companion) fight.agenda.push({ kind: 'table-side', who: NOBODY });
  else if (german !== zombie) {
    const side = (germans: boolean): Task[] =>
      fight.bands
        .filter((band) => isGerman(band) === germans && band.role !== 'waiting' && isAfoot(fight, band))
        .map((band) => ({ kind: 'activate', who: NOBODY, band: band.id, die: germans ? german : zombie }));
    doNext(fight, side(german > zombie).concat(side(german < zombie)));
  }
  if (onSums ? ENCOUNTER_SUMS.includes(german + zombie) : german === zombie) {
    report(fight, 'encounter', NOBODY);
    rollEncounter(fight);
  }
}

export function rollEncounter(fight: Evacuation): void {
  const germans = fight.figures.filter((body) => isActive(body) && isSquad(fight, body)).length;
  drawOn(fight, 'encounter', areaPoint(3), germans);
}

/** The same dice, thrown once for each die in the handful. */
function repeatedly(mechanic: Mechanic): Mechanic {
  return {
    ...mechanic,
    format: ({ dice }) => `${dice} × ${mechanic.format(NO_DICE)}`,
    odds: ({ dice }) => repeated(mechanic.odds(NO_DICE), dice),
    throw({ dice }, die) {
      let total = 0;
      for (let left = dice; left > 0; left--) total += mechanic.throw(NO_DICE, die).score;
      return scored(total);
    },
  };
}

type Kinds = 'clock' | 'place-pef' | 'german-die' | 'zombie-die' | 'wave-area' | 'wave' | 'infection';

export function clockTasks(context: Context): Tasks<Kinds> {
  /** The horde's table gives its turn, and its first row the dice for each wave. */
  function hordeDice(fight: Evacuation, part: (reading: Reading) => Amount | null): Mechanic {
    const reading = context.tableOf(fight.profile.tables.horde)?.readings[0];
    const amount = reading && part(reading);
    if (amount && 'fixed' in amount) return tableDiceMechanic(String(Math.min(amount.fixed, 1000)));
    const slot = amount && reading.slots[amount.slot];
    return slot && !slot.formula.some(({ variable }) => variable) ? diceOf(slot, {}) : ONE_D6;
  }
  return {
    clock: {
      type: 'roll',
      skip: (fight) => !context.tableOf(fight.profile.tables.horde)?.dice,
      pool(fight, _task, tally) {
        const read = context.tableOf(fight.profile.tables.horde);
        tally.start('The horde’s turn', read?.dice ? diceOf(read.dice, usualVariables(read.table)) : ONE_D6);
      },
      apply(fight, _task, { score }) {
        fight.hordeTurn = Math.max(1, score);
      },
    },
    'place-pef': {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Which sixth of the table a PEF is in', ONE_D6),
      apply(fight, _task, { score }) {
        const sixth = clamp(score, 1, 6) - 1;
        fight.pefs.push({ x: nth([5, SIDE / 2, SIDE - 5], sixth % 3), y: sixth < 3 ? 10 : 32 });
      },
    },
    'german-die': {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('German activation', ONE_D6),
      apply(fight, _task, { score }) {
        fight.dice.german = score;
        fight.agenda.push({ kind: 'zombie-die', who: NOBODY });
      },
    },
    'zombie-die': {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Zombie activation', ONE_D6),
      apply(fight, _task, { score }) {
        fight.dice.zombie = score;
        activate(context, fight);
      },
    },
    'wave-area': {
      type: 'roll',
      skip: (fight) => !hordeIsHere(fight) || fight.hordeEdge > 0,
      pool: (fight, _task, tally) =>
        tally.start(
          'The horde’s edge (throw a 6 again)',
          hordeDice(fight, ({ area }) => area),
        ),
      apply(fight, _task, { score }) {
        fight.hordeEdge = clamp(score, 1, AREAS.length);
      },
    },
    wave: {
      type: 'roll',
      skip: (fight) => !hordeIsHere(fight),
      pool: (fight, _task, tally) =>
        tally
          .start('Zombies in this wave', repeatedly(hordeDice(fight, ({ count }) => count)))
          .add('Waves so far', Math.max(1, fight.round - fight.hordeTurn + 1)),
      apply(fight, _task, { score }) {
        report(fight, 'wave', NOBODY, score + fight.drawn, fight.hordeEdge);
        bringZombies(context, fight, score + fight.drawn, areaPoint(fight.hordeEdge));
        fight.drawn = 0;
      },
    },
    infection: {
      type: 'roll',
      routine: true,
      skip: (fight, { who }) => !isPresent(bodyAt(fight, who)) && bodyAt(fight, who).status !== 'dead',
      pool: (fight, { who }, tally) =>
        tally.start(bodyAt(fight, who).status === 'dead' ? 'Rises on 1–3' : 'Infected: dies on a 1', ONE_D6),
      apply(fight, { who }, { score }) {
        const body = bodyAt(fight, who);
        const band = fight.bands[body.band];
        if (body.status !== 'dead') {
          if (score <= 1) setStatus(fight, body, 'dead');
        } else if (score <= 3 && band) {
          body.infected = false;
          report(fight, 'rose', who);
          bringZombies(context, fight, 1, band);
        }
      },
    },
  };
}
