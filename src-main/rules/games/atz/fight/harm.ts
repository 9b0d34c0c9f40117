import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import { doNext, NOBODY, setStatus } from '../../../encounter/fight.ts';
import { ONE_D6 } from '../../../encounter/tally.ts';
import { bodyAt, isActive, isPresent, membersOf } from './bands.ts';
import type { Context, Tasks } from './context.ts';
import { NONE, report, type Body, type Evacuation, type Task } from './state.ts';
import { areaPoint, centreOf, PLAZA } from './village.ts';

/** Star Power softens a result by these steps. */
export const HARM = { none: 0, stunned: 1, out: 2, dead: 3 };
/** The sniper and the fighter wound as a shooter of this REP would. */
const OUTSIDER_REP = 4;
const STRAFE = { length: 12, width: 3, hitsOn: 4, mostOfAPack: 10 };

function suffer(fight: Evacuation, body: Body, harm: number): void {
  if (harm <= HARM.none) return report(fight, 'shrugged', body.who);
  if (harm === HARM.stunned) {
    // One zombie knocked over does not stop its pack.
    body.stunned = body.heads === 1;
    return report(fight, 'stunned', body.who);
  }
  body.hurt = true;
  if (body.profile.people !== 'zombie') return setStatus(fight, body, harm === HARM.dead ? 'dead' : 'down');
  report(fight, 'destroyed', body.who, --body.heads);
  if (body.heads <= 0) setStatus(fight, body, 'dead');
}

export function hurt(fight: Evacuation, body: Body, harm: number): void {
  if (body.starDice > 0) fight.agenda.push({ kind: 'star', who: body.who, left: body.starDice, harm });
  else suffer(fight, body, harm);
}

/** A 1 kills, and a die at or under the limit puts them out of the fight. */
export function harmOf(face: number, limit: number): number {
  return face <= 1 ? HARM.dead : face <= limit ? HARM.out : HARM.stunned;
}

function germansOnTable(fight: Evacuation): Body[] {
  return fight.figures.filter(
    (body) => isActive(body) && body.profile.people === 'german' && body.band !== NONE,
  );
}

/** The die fans the heading out around the line from the edge to the plaza. */
function strafe(fight: Evacuation, area: number, face: number): void {
  const from = areaPoint(area);
  const plaza = centreOf(PLAZA);
  const angle = Math.atan2(plaza.y - from.y, plaza.x - from.x) + ((face - 3.5) * Math.PI) / 9;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  fight.strafe = {
    from,
    to: { x: Math.round(from.x + dx * STRAFE.length), y: Math.round(from.y + dy * STRAFE.length) },
  };
  const caught = fight.bands
    .filter(({ x, y }) => {
      const along = (x - from.x) * dx + (y - from.y) * dy;
      return (
        along >= 0 &&
        along <= STRAFE.length &&
        Math.abs((x - from.x) * dy - (y - from.y) * dx) <= STRAFE.width / 2
      );
    })
    .flatMap((band) => membersOf(fight, band, isActive))
    .flatMap(({ who, heads }) =>
      Array.from({ length: Math.min(heads, STRAFE.mostOfAPack) }, (): Task => ({ kind: 'strafed', who })),
    );
  report(fight, 'strafed', NOBODY, caught.length);
  doNext(fight, caught);
}

export function harmTasks({
  passes,
}: Context): Tasks<'damage' | 'star' | 'tend' | 'sniped' | 'heading' | 'strafed'> {
  return {
    damage: {
      type: 'roll',
      skip: (fight, { target }) => !isPresent(bodyAt(fight, target)),
      pool: (_fight, _task, tally) => tally.start('Damage (stand-in rule)', ONE_D6),
      apply: (fight, { target, impact }, { score }) =>
        hurt(fight, bodyAt(fight, target), harmOf(score, impact)),
    },
    star: {
      type: 'roll',
      routine: true,
      pool: (_fight, _task, tally) => tally.start('Star Power die', ONE_D6),
      apply(fight, task, { score }) {
        const body = bodyAt(fight, task.who);
        const harm = task.harm - Number(score <= 3);
        if (score >= 6) body.starDice = Math.max(0, body.starDice - 1);
        if (task.left > 1) fight.agenda.push({ ...task, left: task.left - 1, harm });
        else suffer(fight, body, harm);
      },
    },
    tend: {
      type: 'roll',
      routine: true,
      skip: (fight, { other = NONE }) => fight.figures[other]?.status !== 'down',
      pool: (fight, { who }, tally) =>
        tally.start('Medic', passes).add('REP', 0, bodyAt(fight, who).profile.rep).against(2),
      apply(fight, { other = NONE }, { score }) {
        const patient = bodyAt(fight, other);
        patient.tended = true;
        if (score < 2) return;
        patient.light = true;
        report(fight, 'revived', other);
        setStatus(fight, patient, 'active');
      },
    },
    sniped: {
      type: 'roll',
      skip: (fight) => germansOnTable(fight).length === 0,
      pool: (fight, _task, tally) =>
        tally.start('Which German the sniper hits', tableDiceMechanic(`1d${germansOnTable(fight).length}`)),
      apply(fight, _task, { score }) {
        const victim = germansOnTable(fight)[score - 1];
        if (victim)
          fight.agenda.push({ kind: 'damage', who: NOBODY, target: victim.who, impact: OUTSIDER_REP });
      },
    },
    heading: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('The fighter’s heading', ONE_D6),
      apply: (fight, { area }, { score }) => strafe(fight, area, score),
    },
    strafed: {
      type: 'roll',
      routine: true,
      skip: (fight, { who }) => !isActive(bodyAt(fight, who)),
      pool: (_fight, _task, tally) => tally.start('Strafed', ONE_D6).against(STRAFE.hitsOn),
      apply(fight, { who }, { score }) {
        if (score >= STRAFE.hitsOn)
          fight.agenda.push({ kind: 'damage', who: NOBODY, target: who, impact: OUTSIDER_REP });
      },
    },
  };
}
