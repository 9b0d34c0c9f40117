import { FIGURE_LIMIT } from '#shared/fight.ts';
import { NOBODY } from '../../../encounter/fight.ts';
import { newFigure } from '../../../encounter/start.ts';
import { bodyAt, newBand, regroup } from './bands.ts';
import type { Context } from './context.ts';
import { armsOf, FIRST_ROLES, newBody, profileOf, stockRide } from './enlist.ts';
import { amountIn, type Reading } from './readings.ts';
import {
  DEAD_SIDE,
  hordeIsHere,
  OTHERS_SIDE,
  type Band,
  type Body,
  type Drawing,
  type Evacuation,
  type Profile,
} from './state.ts';
import { areaPoint, EXIT, type Point } from './village.ts';

const ZOMBIE_REP = 3;
const MOST_AT_ONCE = 50;
export const SIGHT = { mist: 4, rain: 12 };
const CARS = { medics: 'medical-car', press: 'traction-avant' };

function bringOn(fight: Evacuation, name: string, profile: Profile, band: Band): Body | null {
  if (fight.figures.length >= FIGURE_LIMIT) return null;
  if (fight.ownGroup < 0) fight.ownGroup = fight.groups.push({ arrives: 1, breaksAfter: 0 }) - 1;
  const side = profile.people === 'zombie' ? DEAD_SIDE : OTHERS_SIDE;
  const number = fight.figures.reduce((count, other) => count + Number(other.side === side), 1);
  const body = newBody(newFigure(fight, `${name} ${number}`, side, fight.ownGroup), profile);
  fight.figures.push(body);
  regroup(fight, body, band);
  return body;
}

export function bringZombies({ content }: Context, fight: Evacuation, heads: number, at: Point): void {
  if (heads < 1 || fight.profile.companion) return;
  const pack = bringOn(
    fight,
    'Zombie pack',
    profileOf(content, 'zombie', ZOMBIE_REP, [], armsOf([])),
    newBand(fight, 'zombies', at),
  );
  if (pack) pack.heads = heads;
}

function bringPeople(fight: Evacuation, reading: Reading, values: number[], band: Band): void {
  for (const { name, rep, profile } of reading.persons) {
    if (band.members.length === 0 && band.role === 'wary') band.role = FIRST_ROLES[profile.people];
    for (let left = Math.min(amountIn(reading.count, values), MOST_AT_ONCE); left > 0; left--) {
      const body = bringOn(fight, name, { ...profile, rep: Math.max(1, amountIn(rep, values)) }, band);
      if (!body) return;
      body.infected = reading.infected;
      body.light = reading.wound === 'light';
      if (reading.wound === 'out') body.status = 'down';
    }
  }
}

function arm(fight: Evacuation, { arms }: Reading, band: Band): void {
  const last = band.members.at(-1);
  if (last === undefined) return;
  const body = bodyAt(fight, last);
  body.profile = {
    ...body.profile,
    gun: arms.gun ?? body.profile.gun,
    blade: Math.max(arms.blade, body.profile.blade),
  };
}

/** Does what a row says. The clock and the weather change even with miniatures, where there is no band to bring on. */
export function takeEffect(
  context: Context,
  fight: Evacuation,
  reading: Reading,
  task: Drawing & { values: number[] },
): void {
  const { effect } = reading;
  const { values } = task;
  const area = reading.area && amountIn(reading.area, values);
  const sight = reading.sight && amountIn(reading.sight, values);
  if (effect === 'mist') fight.mist = sight ?? SIGHT.mist;
  if (effect === 'rain')
    fight.rain = { from: fight.round + amountIn(reading.turns, values), sight: sight ?? SIGHT.rain };
  if (effect === 'horde' && hordeIsHere(fight))
    bringZombies(context, fight, amountIn(reading.count, values), EXIT);
  else if (effect === 'horde' && fight.hordeTurn > 0)
    fight.hordeTurn = Math.max(fight.round + 1, fight.hordeTurn - amountIn(reading.turns, values));

  const band = fight.bands[task.band];
  if (!band) return;
  if (area !== null && band.members.length === 0) Object.assign(band, areaPoint(area), { mark: area });
  if (effect === 'medics' || effect === 'press')
    band.riding = fight.rides.push(stockRide(context.content, CARS[effect], band)) - 1;
  if (effect === 'medics' || effect === 'press' || effect === 'runners') band.role = effect;
  bringPeople(fight, reading, values, band);
  if (effect === 'runners') {
    const pistol = context.content.items.get('pistol');
    const { gun } = reading.arms.gun ? reading.arms : armsOf(pistol ? [pistol] : []);
    for (const who of band.members) bodyAt(fight, who).profile = { ...bodyAt(fight, who).profile, gun };
  }
  if (effect === 'zombies') bringZombies(context, fight, amountIn(reading.count, values), band);
  if (effect === 'arms') arm(fight, reading, band);
  if (effect === 'sniped') fight.agenda.push({ kind: 'sniped', who: NOBODY });
  if (effect === 'strafe') fight.agenda.push({ kind: 'heading', who: NOBODY, area: area ?? 1 });
}
