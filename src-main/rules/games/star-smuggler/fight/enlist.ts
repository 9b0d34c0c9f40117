import type { Content } from '#shared/content/index.ts';
import type { FieldValues } from '#shared/fight.ts';
import type { Aftermath, Recruit } from '../../../encounter/fight-rules.ts';
import type { Figure } from '../../../encounter/fight.ts';
import { gearWith } from '../../../plain-stats/sheet-lines.ts';
import { statOf } from '../../../plain-stats/stats.ts';
import { bestGun, roleOf, weaponSchema } from '../roles.ts';
import { MOST_ENDURANCE, suitSchema } from '../sheet.ts';
import { PILOTAGE } from './deck.ts';
import { isExposed, type Boarding, type Hand, type Profile } from './state.ts';

export const BY_ROLE = -1;
const POSTS = { captain: 1, crew: 2, pirate: 3 };

function profileOf(content: Content, { person, purse, vehicle }: Recruit): Profile {
  const { build, gear } = person;
  const weapons = gearWith(gear, weaponSchema);
  const gun = bestGun(content, person);
  const { carries, startsMelee } = roleOf(content, build);
  return {
    purse,
    endurance: statOf(build, 'endurance'),
    marksmanship: statOf(build, 'marksmanship'),
    handToHand: statOf(build, 'hand-to-hand'),
    cunning: statOf(build, 'cunning'),
    gun: gun ? { ...gun.stats, name: gun.item.name } : null,
    axe: weapons.some(({ stats }) => stats.kind === 'axe'),
    suit: gearWith(gear, suitSchema).find(({ worn }) => worn)?.stats.breachedBy ?? 0,
    role: carries.length === 0 ? 'doctor' : startsMelee ? 'fighter' : 'engineer',
    ship: vehicle?.state ?? null,
  };
}

export function freshHand(figure: Figure, profile: Profile, room: number): Hand {
  return {
    ...figure,
    profile,
    room,
    post: room,
    hits: 0,
    suitWear: 0,
    order: 'done',
    shotsTaken: 0,
    boardedIn: 0,
    stood: false,
    fellOnBeat: -1,
    diesIn: 0,
    edge: 0,
  };
}

function postOf({ side }: Figure, { role, cunning }: Profile): number {
  if (side > 0) return POSTS.pirate;
  if (role === 'doctor') return PILOTAGE;
  return cunning > 0 ? POSTS.captain : POSTS.crew;
}

export function enlist(
  content: Content,
  fight: Boarding,
  figure: Figure,
  recruit: Recruit,
  values: FieldValues,
): Hand {
  const profile = profileOf(content, recruit);
  const room = values.room === BY_ROLE ? postOf(figure, profile) : Number(values.room);
  const hand = freshHand(figure, profile, Math.min(room, fight.profile.deck.rooms.length - 1));
  const { hits = '0', suit = 'sound' } = recruit.person.conditions;
  hand.hits = Number(hits);
  hand.suitWear = suit === 'breached' ? profile.suit : Number(suit === 'damaged');
  if (hand.hits >= profile.endurance) hand.status = 'down';
  if (values.wave === true) fight.wave.push({ who: hand.who, profile: { ...profile, ship: null } });
  return hand;
}

export function aftermath(fight: Boarding, hand: Hand): Aftermath {
  const { ship } = hand.profile;
  const cuts = fight.profile.deck.doors.filter(({ way }) => way === 'cut').length;
  const damage = Object.entries({
    vented: Number(fight.ventedIn > 0),
    stasis: Number(fight.stasis),
    cuts: Math.min(cuts, 9),
  });
  return {
    conditions: {
      hits: String(Math.min(hand.hits, MOST_ENDURANCE)),
      suit: hand.suitWear === 0 ? 'sound' : isExposed(hand) ? 'breached' : 'damaged',
    },
    dead: hand.status === 'dead',
    roundsSpent: {},
    usedUp: {},
    vehicle: ship && {
      ...ship,
      damage: {
        ...ship.damage,
        ...Object.fromEntries(damage.filter(([track, steps]) => steps > (ship.damage[track] ?? 0))),
      },
    },
  };
}
