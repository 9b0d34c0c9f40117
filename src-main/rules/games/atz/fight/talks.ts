import { clamp } from '#shared/numbers.ts';
import { NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import {
  fightersOf,
  isActive,
  isAfoot,
  isArmed,
  isPresent,
  leaderOf,
  membersOf,
  nearest,
  newBand,
  regroup,
  sees,
} from './bands.ts';
import type { Context, Tasks } from './context.ts';
import { drawOn } from './draws.ts';
import { rowsCovering, type Verdict } from './readings.ts';
import { NONE, report, type Band, type Body, type Evacuation, type Talk } from './state.ts';
import { inchesBetween, type Point } from './village.ts';

const TALKING_DISTANCE = 6;
const HIGHEST_RATING = 6;
const RESISTANT_DICE = 2;
const WIDEST_MARGIN = 3;

/** Whoever joins a team is on foot, so the team gets down to meet them. */
function join(fight: Evacuation, team: Band, bodies: Body[]): void {
  if (bodies.length > 0) team.riding = NONE;
  for (const body of bodies) regroup(fight, body, team);
}

function openTalks(fight: Evacuation, team: Band, other: Band): void {
  const [ours, theirs] = [leaderOf(fight, team), leaderOf(fight, other)];
  other.talkedIn = fight.round;
  if (!ours || !theirs) return;
  const { people, rep } = theirs.profile;
  report(fight, 'talks', ours.who, 0, theirs.who);
  fight.agenda.push({
    kind: 'talk',
    who: ours.who,
    band: team.id,
    other: other.id,
    people: people === 'collabo' || people === 'resistant' ? people : 'civilian',
    ourRep: ours.profile.rep,
    theirRep: rep,
    armed: fightersOf(fight, team).filter(isArmed).length - fightersOf(fight, other).filter(isArmed).length,
    score: 0,
  });
}

/** Deals with one thing that a team can now see, and looks again afterwards. Talks come once a turn, activated or not. */
function look(fight: Evacuation): void {
  const teams = fight.bands.filter((band) => band.role === 'team' && leaderOf(fight, band));
  const watcher = (point: Point, most: number): Band | null =>
    nearest(point, teams, (team) => inchesBetween(team, point) <= most && sees(fight, team, point));
  for (const [at, pef] of fight.pefs.entries()) {
    const team = watcher(pef, Infinity);
    if (!team) continue;
    fight.pefs.splice(at, 1);
    fight.agenda.push(
      { kind: 'look', who: NOBODY },
      { kind: 'pef', who: NOBODY, at: pef, germans: fightersOf(fight, team).length },
    );
    return;
  }
  for (const other of fight.bands) {
    if (
      other.talkedIn === fight.round ||
      (other.role !== 'waiting' && (other.role !== 'wary' || !isAfoot(fight, other)))
    )
      continue;
    const team = watcher(other, TALKING_DISTANCE);
    if (!team) continue;
    if (other.role === 'waiting') {
      if (team.riding === NONE) join(fight, team, membersOf(fight, other, isPresent));
      continue;
    }
    fight.agenda.push({ kind: 'look', who: NOBODY });
    return openTalks(fight, team, other);
  }
}

/** Only the armed turn on the Germans. The rest are still there to be talked to. */
function comeToBlows(fight: Evacuation, team: Band, other: Band, verdict: Verdict): void {
  const armed = membersOf(fight, other, (body) => isActive(body) && isArmed(body));
  const german =
    verdict === 'rage' ? fightersOf(fight, team).find(({ profile }) => profile.rage) : leaderOf(fight, team);
  if (armed.length === 0 || !german) return;
  const hostile = newBand(fight, 'hostile', other);
  for (const body of armed) regroup(fight, body, hostile);
  const rival = leaderOf(fight, hostile)?.who ?? NONE;
  fight.agenda.push({
    kind: 'sight',
    who: german.who,
    band: team.id,
    other: hostile.id,
    rival,
    bonus: Number(verdict === 'ambush'),
    score: 0,
    alone: verdict === 'rage',
  });
}

function carryOut(fight: Evacuation, team: Band, other: Band, verdict: Verdict): void {
  const bodies = membersOf(fight, other, isPresent);
  if (verdict === 'again') return;
  if (verdict === 'ambush' || verdict === 'fight' || verdict === 'rage')
    return comeToBlows(fight, team, other, verdict);
  for (const body of bodies) {
    body.assists = verdict === 'assist';
    if (verdict === 'evacuate') body.profile = { ...body.profile, people: 'civilian' };
    if (verdict === 'defiant' || verdict === 'leave' || verdict === 'prisoners')
      body.profile = { ...body.profile, gun: null, blade: 0 };
    if (verdict === 'prisoners' || verdict === 'flee')
      setStatus(fight, body, verdict === 'flee' ? 'fled' : 'surrendered');
  }
  if (verdict === 'defiant' || verdict === 'leave') other.role = verdict === 'leave' ? 'leaving' : 'defiant';
  else if (verdict !== 'flee') join(fight, team, bodies);
}

function atLeastOneDie(tally: Tally): void {
  tally.add('Never under one die', Math.max(0, 1 - tally.dice));
}

export function talkTasks(context: Context): Tasks<'look' | 'pef' | 'talk' | 'answer'> {
  function settle(fight: Evacuation, talk: Talk, theirs: number): void {
    const table = `drop-weapon-${talk.people}`;
    const read = context.tableOf(table);
    const [row] = read ? rowsCovering(read, clamp(talk.score - theirs, -WIDEST_MARGIN, WIDEST_MARGIN)) : [];
    if (!read || row === undefined) return;
    fight.events.push({ kind: 'drew', table, row, values: [] });
    const [team, other] = [fight.bands[talk.band], fight.bands[talk.other]];
    if (team && other) carryOut(fight, team, other, nth(read.readings, row).verdict);
  }
  return {
    look: { type: 'rule', apply: look },
    pef: {
      type: 'roll',
      pool: (fight, _task, tally) =>
        tally.start('PEF test', context.passes).add('Encounter Rating', 0, fight.rating).against(2),
      apply(fight, { at, germans }, { score }) {
        if (score >= 2) return drawOn(fight, 'pef', at, germans);
        if (score === 1) fight.rating = Math.min(HIGHEST_RATING, fight.rating + 1);
        report(fight, score === 1 ? 'alarm' : 'nothing', NOBODY, fight.rating);
      },
    },
    talk: {
      type: 'roll',
      pool: (_fight, { ourRep, armed }, tally) =>
        atLeastOneDie(
          tally
            .start('Drop your weapon', context.successes)
            .add('REP', ourRep)
            .add('More armed figures', clamp(armed, 0, 50)),
        ),
      apply(fight, task, { score }) {
        const other = fight.bands[task.other];
        fight.agenda.push({
          ...task,
          kind: 'answer',
          who: (other && leaderOf(fight, other)?.who) ?? NOBODY,
          score,
        });
      },
    },
    answer: {
      type: 'roll',
      pool(fight, { people, theirRep, armed }, tally) {
        tally
          .start('Their answer', context.successes)
          .add('REP', theirRep)
          .add('More armed figures', clamp(-armed, 0, 50));
        if (people === 'resistant') tally.add('Resistant', RESISTANT_DICE);
        if (people === 'collabo' && fight.subdued) tally.add('A collabo has been subdued', -1);
        atLeastOneDie(tally);
      },
      apply: (fight, task, { score }) => settle(fight, task, score),
    },
  };
}
