import { nth } from '../../../encounter/fight.ts';
import { UNLIMITED, type Shot, type Unit } from './state.ts';

export const LARGEST_VOLLEY = 10;

type Volley = Pick<Shot, 'arm' | 'joinedBy' | 'count'>;

/** A weapon fires once a turn. */
export function isReady(unit: Unit, arm: number): boolean {
  return unit.rounds[arm] !== 0 && !unit.fired.includes(arm);
}

function mayJoin(unit: Unit, arm: number, other: number): boolean {
  const [own, like] = [nth(unit.profile.arms, arm), nth(unit.profile.arms, other)];
  return (
    other !== arm &&
    like.id === own.id &&
    like.gunner === own.gunner &&
    like.brought !== UNLIMITED &&
    isReady(unit, other)
  );
}

/** Counts the rounds of every launcher of its kind that has yet to fire. */
export function mostInVolley(unit: Unit, arm: number): number {
  let rounds = nth(unit.rounds, arm);
  const most = nth(unit.profile.arms, arm).missile && unit.profile.vehicle ? LARGEST_VOLLEY : 1;
  if (rounds === UNLIMITED) return most;
  for (let other = 0; other < unit.rounds.length && rounds < most; other++)
    if (mayJoin(unit, arm, other)) rounds += nth(unit.rounds, other);
  return Math.min(most, rounds);
}

export function armsOf({ arm, joinedBy = [] }: Volley): number[] {
  return [arm, ...joinedBy];
}

export function hasRoundsFor(unit: Unit, volley: Volley): boolean {
  if (unit.rounds[volley.arm] === UNLIMITED) return true;
  return armsOf(volley).reduce((rounds, arm) => rounds + nth(unit.rounds, arm), 0) >= volley.count;
}

/** Makes up each short volley of an attack from as few other launchers as it can. None serves two volleys. */
export function joinLaunchers(unit: Unit, volleys: readonly Volley[]): void {
  for (const volley of volleys) {
    for (let other = 0; other < unit.rounds.length && !hasRoundsFor(unit, volley); other++) {
      if (mayJoin(unit, volley.arm, other) && !volleys.some((each) => armsOf(each).includes(other)))
        (volley.joinedBy ??= []).push(other);
    }
  }
}

export function spendRounds(unit: Unit, volleys: readonly Volley[]): void {
  for (const volley of volleys) {
    unit.shots += volley.count;
    if (unit.rounds[volley.arm] === UNLIMITED) continue;
    let owed = volley.count;
    for (const arm of armsOf(volley)) {
      const fired = Math.min(owed, nth(unit.rounds, arm));
      unit.rounds[arm] = nth(unit.rounds, arm) - fired;
      owed -= fired;
    }
  }
}
