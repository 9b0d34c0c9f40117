import { nth, sideOf } from '../../../encounter/fight.ts';
import { NONE, sightOf, type Band, type Body, type Evacuation, type Role } from './state.ts';
import { inchesBetween, isBlocked, type Point } from './village.ts';

export function newBand(fight: Evacuation, role: Role, { x, y }: Point, mark = 0): Band {
  const band: Band = {
    id: fight.bands.length,
    role,
    x,
    y,
    members: [],
    riding: NONE,
    fastIn: 0,
    talkedIn: 0,
    mark,
    bound: NONE,
    locked: NONE,
  };
  fight.bands.push(band);
  return band;
}

export function bodyAt(fight: Evacuation, who: number): Body {
  return nth(fight.figures, who);
}

export function bandAt(fight: Evacuation, { band }: { band: number }): Band {
  return nth(fight.bands, band);
}

/** With no band, they are off the table. */
export function regroup(fight: Evacuation, body: Body, band: Band | null): void {
  const old = fight.bands[body.band];
  if (old) old.members = old.members.filter((who) => who !== body.who);
  band?.members.push(body.who);
  body.band = band?.id ?? NONE;
}

export function isSquad(fight: Evacuation, body: Body): boolean {
  return sideOf(fight, body).team === nth(fight.sides, 0).team;
}

export function membersOf(fight: Evacuation, band: Band, test: (body: Body) => boolean): Body[] {
  const found: Body[] = [];
  for (const who of band.members) if (test(bodyAt(fight, who))) found.push(bodyAt(fight, who));
  return found;
}

export function isActive({ status }: Body): boolean {
  return status === 'active';
}

/** On the table and alive, though perhaps carried or under guard. */
export function isPresent({ status }: Body): boolean {
  return status === 'active' || status === 'down' || status === 'surrendered';
}

export function isArmed({ profile }: Body): boolean {
  return profile.gun !== null || profile.blade > 0;
}

export function scores(fight: Evacuation, body: Body): boolean {
  const { people } = body.profile;
  return (people === 'civilian' || people === 'collabo') && isPresent(body) && !isSquad(fight, body);
}

export function isAfoot(fight: Evacuation, band: Band): boolean {
  return band.members.some((who) => isActive(bodyAt(fight, who)));
}

/** In a team only the squad and its helpers fight, and the evacuees keep behind them. */
export function fightersOf(fight: Evacuation, band: Band): Body[] {
  return membersOf(
    fight,
    band,
    (body) => isActive(body) && (band.role !== 'team' || body.assists || isSquad(fight, body)),
  );
}

/** The best REP among those who can lead. */
export function leaderOf(fight: Evacuation, band: Band): Body | null {
  let leader: Body | null = null;
  for (const who of band.members) {
    const body = bodyAt(fight, who);
    if (!isActive(body) || (leader && body.profile.rep <= leader.profile.rep)) continue;
    if (band.role !== 'team' || isSquad(fight, body)) leader = body;
  }
  return leader;
}

/** Every two prisoners take a guard. */
export function guardsNeeded(fight: Evacuation, band: Band): number {
  return Math.ceil(membersOf(fight, band, ({ status }) => status === 'surrendered').length / 2);
}

/** Those who are free to attack. The last of them guard any prisoners. */
export function attackersOf(fight: Evacuation, band: Band): Body[] {
  const ready = fightersOf(fight, band).filter(({ stunned }) => !stunned);
  return ready.slice(0, Math.max(0, ready.length - guardsNeeded(fight, band)));
}

export function isGerman({ role }: Band): boolean {
  return role === 'team' || role === 'medics' || role === 'press';
}

export function isThreat({ role }: Band): boolean {
  return role === 'zombies' || role === 'hostile' || role === 'crazy';
}

export function sees(fight: Evacuation, from: Point, to: Point): boolean {
  return inchesBetween(from, to) <= sightOf(fight) && !isBlocked(fight.buildings, from, to);
}

export function nearest<T extends Point>(
  from: Point,
  among: readonly T[],
  test: (each: T) => boolean,
): T | null {
  let best: T | null = null;
  let least = Infinity;
  for (const each of among) {
    const inches = inchesBetween(from, each);
    if (inches < least && each !== from && test(each)) [best, least] = [each, inches];
  }
  return best;
}

export function isPrey(fight: Evacuation, band: Band): boolean {
  return band.role !== 'zombies' && band.members.some((who) => isPresent(bodyAt(fight, who)));
}

export function preyInSight(fight: Evacuation, band: Band): Band | null {
  return nearest(band, fight.bands, (other) => isPrey(fight, other) && sees(fight, band, other));
}
