import { DICE_LIMIT } from '#shared/dice/code.ts';
import type { Preview } from '#shared/fight.ts';
import { clamp } from '#shared/numbers.ts';
import { counted } from '#shared/wording.ts';
import { successMechanic } from '../../../dice/counting.ts';
import { doNext, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { ONE_D6, Tally } from '../../../encounter/tally.ts';
import { atLeast, enoughOf } from '../../../odds/chances.ts';
import { TO_HIT } from '../sheet.ts';
import { attackersOf, bandAt, bodyAt, fightersOf, isActive, membersOf, sees } from './bands.ts';
import type { Context, Tasks } from './context.ts';
import { isLocked } from './melee.ts';
import { NONE, report, type Band, type Body, type Evacuation, type Task } from './state.ts';
import { inchesBetween, isIndoors } from './village.ts';

const FACES = [1, 2, 3, 4, 5, 6];
/** By the lowest face that draws a zombie. */
const NOISE = FACES.map((least) =>
  successMechanic(
    { id: 'successes', name: 'Noise', difficulties: [], usualDifficulty: 1 },
    FACES.map((face) => Number(face >= least)),
  ),
);

export function shootersAt(
  fight: Evacuation,
  band: Band,
  target: Band,
  among = attackersOf(fight, band),
): Body[] {
  const inches = inchesBetween(band, target);
  const inRange = among.filter(({ profile }) => profile.gun !== null && profile.gun.range >= inches);
  return inRange.length > 0 && !isLocked(fight, band) && sees(fight, band, target) ? inRange : [];
}

export function volley(shooters: Body[], target: Band, { together = false, reply = false } = {}): Task[] {
  const shots: Task[] = [];
  for (const { who, band, profile } of shooters) {
    for (let left = Math.min(profile.gun?.shots ?? 0, DICE_LIMIT); left > 0; left--) {
      shots.push({ kind: 'shot', who, band, other: target.id, nth: shots.length, together, reply });
    }
  }
  return shots;
}

export function fire(fight: Evacuation, shots: Task[]): void {
  doNext(fight, [...shots, { kind: 'noise-dice', who: NOBODY }]);
}

/** Shots are spread along the group, and reach its evacuees only once its fighters are down. */
function victimOf(fight: Evacuation, band: Band, shot: number): Body | undefined {
  const fighters = fightersOf(fight, band);
  const targets = fighters.length > 0 ? fighters : membersOf(fight, band, isActive);
  return targets[shot % targets.length];
}

function shotPool(
  fight: Evacuation,
  shooter: Body,
  from: Band,
  target: Band,
  shot: number,
  tally: Tally,
): Tally {
  const covered =
    victimOf(fight, target, shot)?.ducked ||
    (isIndoors(fight.buildings, target) && inchesBetween(from, target) > 1);
  const fast = from.fastIn === fight.round || target.fastIn === fight.round;
  return tally
    .start('Shot (stand-in rule)', ONE_D6)
    .add('REP', 0, shooter.profile.rep)
    .against(covered ? TO_HIT.cover : fast ? TO_HIT.fastMove : TO_HIT.open);
}

export function previewVolley(fight: Evacuation, band: Band, target: Band): Preview {
  const shots = volley(shootersAt(fight, band, target), target).map(({ who }, at) => {
    const shooter = bodyAt(fight, who);
    const tally = shotPool(fight, shooter, band, target, at, new Tally());
    return {
      hit: atLeast(ONE_D6.odds(tally), tally.difficulty ?? 0),
      fells: clamp(shooter.profile.rep, 1, 6) / 6,
    };
  });
  const chance = enoughOf(
    shots.map(({ hit }) => hit),
    1,
  );
  const down = enoughOf(
    shots.map(({ hit, fells }) => hit * fells),
    1,
  );
  return {
    summary: `${counted(shots.length, 'shot')}, by our stand-in rule. Each may draw a zombie.`,
    chance,
    results: [
      { name: 'Only knocked over', chance: chance - down },
      { name: 'At least one down, before Star Power', chance: down },
    ],
  };
}

export function shootingTasks({
  passes,
  successes,
}: Context): Tasks<'shot' | 'noise-dice' | 'react' | 'sight' | 'sight-answer'> {
  return {
    shot: {
      type: 'roll',
      skip(fight, { who, other, together }) {
        const shooter = bodyAt(fight, who);
        return (
          (!together && (!isActive(shooter) || shooter.stunned)) ||
          !victimOf(fight, nth(fight.bands, other), 0)
        );
      },
      pool: (fight, task, tally) =>
        shotPool(
          fight,
          bodyAt(fight, task.who),
          bandAt(fight, task),
          nth(fight.bands, task.other),
          task.nth,
          tally,
        ),
      apply(fight, task, { score }) {
        const shooter = bodyAt(fight, task.who);
        const target = nth(fight.bands, task.other);
        const victim = victimOf(fight, target, task.nth);
        if (!victim) return;
        shooter.shots++;
        fight.unheard++;
        if (
          score >=
          (shotPool(fight, shooter, bandAt(fight, task), target, task.nth, new Tally()).difficulty ?? 0)
        ) {
          fight.agenda.push({
            kind: 'damage',
            who: task.who,
            target: victim.who,
            impact: shooter.profile.rep,
          });
          return;
        }
        report(fight, 'missed', task.who, 0, victim.who);
        if (
          task.reply ||
          victim.missed ||
          victim.profile.people === 'zombie' ||
          victim.profile.people === 'crazy'
        )
          return;
        // They react once the volley is over, which is just before its noise is rolled.
        victim.missed = true;
        const noise = fight.agenda.findLastIndex(({ kind }) => kind === 'noise-dice');
        fight.agenda.splice(noise + 1, 0, { kind: 'react', who: victim.who, other: task.band });
      },
    },
    react: {
      type: 'roll',
      routine: true,
      skip: (fight, { who }) => !isActive(bodyAt(fight, who)),
      pool: (fight, { who }, tally) =>
        tally.start('Under fire (stand-in rule)', passes).add('REP', 0, bodyAt(fight, who).profile.rep),
      apply(fight, { who, other = NONE }, { score }) {
        const body = bodyAt(fight, who);
        const [own, target] = [fight.bands[body.band], nth(fight.bands, other)];
        body.missed = false;
        if (score <= 0) setStatus(fight, body, 'fled');
        else if (score === 1) {
          body.ducked = true;
          report(fight, 'ducked', who);
        } else if (own)
          doNext(fight, volley(shootersAt(fight, own, target, [body]), target, { reply: true }));
      },
    },
    'noise-dice': {
      type: 'roll',
      skip: ({ unheard }) => unheard === 0,
      pool: (fight, _task, tally) =>
        tally
          .start('Gunfire noise', nth(NOISE, fight.profile.noiseOn - 1))
          .add('Shots', Math.min(fight.unheard, DICE_LIMIT)),
      apply(fight, task, { score }) {
        fight.unheard = Math.max(0, fight.unheard - DICE_LIMIT);
        fight.drawn += Math.max(score, 0);
        if (score > 0) report(fight, 'noise', NOBODY, score);
        if (fight.unheard > 0) fight.agenda.push(task);
      },
    },
    sight: {
      type: 'roll',
      pool: (fight, { who }, tally) =>
        tally.start('In Sight (stand-in rule)', successes).add('REP', bodyAt(fight, who).profile.rep),
      apply(fight, task, { score }) {
        fight.agenda.push({ ...task, kind: 'sight-answer', who: task.rival, rival: task.who, score });
      },
    },
    'sight-answer': {
      type: 'roll',
      pool: (fight, { who, bonus }, tally) =>
        tally
          .start('In Sight (stand-in rule)', successes)
          .add('REP', bodyAt(fight, who).profile.rep)
          .add('They had the better of the talks', bonus),
      apply(fight, task, { score }) {
        const [team, others] = [bandAt(fight, task), nth(fight.bands, task.other)];
        const together = score === task.score;
        const germans = task.alone ? [bodyAt(fight, task.rival)] : attackersOf(fight, team);
        const ours =
          score <= task.score ? volley(shootersAt(fight, team, others, germans), others, { together }) : [];
        const theirs = score >= task.score ? volley(shootersAt(fight, others, team), team, { together }) : [];
        fire(fight, ours.concat(theirs));
      },
    },
  };
}
