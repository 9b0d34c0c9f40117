import { NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import {
  isActive,
  isGerman,
  isPresent,
  isSquad,
  leaderOf,
  membersOf,
  newBand,
  regroup,
  scores,
  fightersOf,
} from './bands.ts';
import { judge } from './clock.ts';
import { drawOn } from './draws.ts';
import { NONE, report, type Band, type Evacuation } from './state.ts';
import { AREAS, centreOf, inchesBetween, inchesTo, towards, type Point } from './village.ts';

/** What each pass of a fast move adds. */
export const INCHES_A_PASS = 4;
/** In place of a building: the move ends by leaving the table, if it gets to the edge. */
export const LEAVING = -2;

/** A group on foot goes at the pace of its slowest. */
export function paceOf(fight: Evacuation, band: Band): number {
  return (
    fight.rides[band.riding]?.move ??
    Math.min(...membersOf(fight, band, isActive).map(({ profile }) => profile.move))
  );
}

/** The wounded cannot run, and nor can those who carry someone. */
export function canRun(fight: Evacuation, band: Band): boolean {
  return (
    band.riding === NONE &&
    band.role !== 'zombies' &&
    membersOf(fight, band, (body) => body.status === 'down' || (isActive(body) && body.light)).length === 0
  );
}

export function place(fight: Evacuation, band: Band, { x, y }: Point): void {
  const ride = fight.rides[band.riding];
  band.x = x;
  band.y = y;
  if (ride) Object.assign(ride, { x, y });
}

export function isFree(fight: Evacuation, ride: number): boolean {
  return (
    nth(fight.rides, ride).seats > 0 &&
    !fight.bands.some((band) => band.riding === ride && leaderOf(fight, band))
  );
}

/** The squad take their seats first and prisoners last. Evacuees with no seat wait for another team. */
export function board(fight: Evacuation, band: Band, at: number): void {
  const ride = nth(fight.rides, at);
  for (const other of fight.bands) if (other.riding === at) other.riding = NONE;
  place(fight, band, ride);
  band.riding = at;
  const queue = membersOf(fight, band, isPresent).toSorted(
    (a, b) =>
      Number(isSquad(fight, b)) - Number(isSquad(fight, a)) ||
      Number(scores(fight, b)) - Number(scores(fight, a)),
  );
  report(fight, 'boarded', NOBODY, Math.min(queue.length, ride.seats), at);
  if (queue.length <= ride.seats) return;
  const behind = newBand(fight, 'waiting', band);
  for (const body of queue.slice(ride.seats)) regroup(fight, body, behind);
  report(fight, 'left-behind', NOBODY, behind.members.length);
}

function leave(fight: Evacuation, band: Band): void {
  const bodies = membersOf(fight, band, isPresent);
  const saved = isGerman(band) ? bodies.filter((body) => scores(fight, body)).length : 0;
  for (const body of bodies) {
    if (isActive(body)) setStatus(fight, body, 'fled');
    regroup(fight, body, null);
  }
  const ride = fight.rides[band.riding];
  if (ride) ride.seats = 0;
  fight.saved += saved;
  if (saved > 0) report(fight, 'saved', NOBODY, saved, fight.saved);
  judge(fight, false);
}

/** Moves up to so many inches, and then searches a floor or leaves if that was the aim and it is reached. */
export function travel(fight: Evacuation, band: Band, to: Point, aim: number, inches: number): void {
  const building = fight.buildings[aim];
  if (building && inchesTo(band, building) <= inches) {
    // Any vehicle is parked outside the wall.
    place(
      fight,
      band,
      towards(
        band,
        centreOf(building),
        Math.max(0, inchesBetween(band, centreOf(building)) - building.width / 2 - 2.5),
      ),
    );
    band.riding = NONE;
    place(fight, band, centreOf(building));
    if (building.searched >= building.floors) return;
    report(fight, 'searched', NOBODY, ++building.searched, aim);
    return drawOn(fight, 'building', band, fightersOf(fight, band).length);
  }
  place(fight, band, towards(band, to, inches));
  const ways = isGerman(band) ? AREAS.slice(-1) : AREAS;
  if (aim === LEAVING && inchesBetween(band, to) < 2 && ways.some((area) => inchesTo(band, area) === 0))
    leave(fight, band);
}
