import type { FigureStatus, Side } from '#shared/fight.ts';
import type { Aftermath } from './fight-rules.ts';

/** The `who` of a task or event that belongs to no figure. */
export const NOBODY = -1;

/** One combatant. A game adds its own fields. */
export interface Figure {
  /** Its index in `figures`, for good: a figure that is taken out is only marked `removed`. */
  who: number;
  name: string;
  /** The campaign's own note of who this is. The rules never read it. */
  origin: string;
  side: number;
  group: number;
  status: FigureStatus;
  /** The last status that the GM gave it by hand, and whether it was lying where it fell at the time. */
  ruling?: { status: FigureStatus; hadFallen: boolean };
  /** Unknown to the players. */
  hidden: boolean;
  /** Took lasting harm in this fight. */
  hurt: boolean;
  /** Rounds of ammunition fired in this fight. */
  shots: number;
  profile: {
    /** The points and tokens that it came with, by currency. */
    purse: Record<string, number>;
    /** Its sheet as it came in, so that only what the fight changed is written back. */
    entered?: Aftermath;
  };
  /** What it has spent of its purse. */
  spent: Record<string, number>;
}

/** Something still to be done: a rule to apply, a choice to make or dice to roll. */
export interface Task {
  kind: string;
  who: number;
}

export type EngineEvent =
  | { kind: 'round' }
  | { kind: 'status'; who: number; status: FigureStatus }
  | { kind: 'alliance'; side: number }
  | { kind: 'broke'; side: number }
  | { kind: 'ended' };

export interface Outcome {
  /** The sides that met their goal. */
  winners: number[];
  /** A fixed phrase: "held out". */
  reason: string;
}

/**
 * The whole state of a fight, as plain JSON. A game extends it with its own figures, tasks, events and board.
 * Whatever is under a key named `profile`, at any depth, is shared between copies: replace it, never change it.
 */
export interface Fight {
  round: number;
  sides: Side[];
  groups: { arrives: number; breaksAfter: number }[];
  figures: Figure[];
  /** A stack: the last task is the question that the fight is waiting on. */
  agenda: Task[];
  /** What the latest step did. */
  events: { kind: string }[];
  outcome: Outcome | null;
}

export type FigureOf<F extends Fight> = F['figures'][number];
export type TaskOf<F extends Fight> = F['agenda'][number];

/** An entry that the state's own indexes promise is there. */
export function nth<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`There is no entry ${index} among ${list.length}.`);
  return entry;
}

export function announce(fight: Fight, event: EngineEvent): void {
  fight.events.push(event);
}

/** Puts tasks ahead of everything else, to be done in the order given. */
export function doNext<F extends Fight>(fight: F, tasks: readonly TaskOf<F>[]): void {
  for (let at = tasks.length - 1; at >= 0; at--) fight.agenda.push(nth(tasks, at));
}

function changeStatus(fight: Fight, figure: Figure, status: FigureStatus): void {
  if (figure.status === status) return;
  figure.status = status;
  announce(fight, { kind: 'status', who: figure.who, status });
}

/** No rule brings back a figure that is taken out, or one that the GM has declared dead. */
export function setStatus(fight: Fight, figure: Figure, status: FigureStatus): void {
  if (figure.status !== 'removed' && figure.ruling?.status !== 'dead') changeStatus(fight, figure, status);
}

/** Out of the fight or dead, even if the GM has since had it carried off. */
export function hasFallen({ status, ruling }: Figure): boolean {
  if (status === 'down' || status === 'dead') return true;
  return status !== 'active' && status === ruling?.status && ruling.hadFallen;
}

export function ruleStatus(fight: Fight, figure: Figure, status: FigureStatus): void {
  figure.ruling = { status, hadFallen: hasFallen(figure) };
  changeStatus(fight, figure, status);
}

export function sideOf(fight: Fight, figure: Figure): Side {
  return nth(fight.sides, figure.side);
}

/** Whether a side can have one more figure fighting. */
export function hasRoom(fight: Fight, side: number): boolean {
  const { atOnce } = nth(fight.sides, side);
  if (!atOnce) return true;
  let active = 0;
  for (const figure of fight.figures) if (figure.side === side && figure.status === 'active') active++;
  return active < atOnce;
}

/** Brings on someone who has arrived or recovered. They wait while their side has no room. */
export function bringOn(fight: Fight, figure: Figure): void {
  if (figure.status !== 'active')
    setStatus(fight, figure, hasRoom(fight, figure.side) ? 'active' : 'waiting');
}

export function areEnemies(fight: Fight, a: Figure, b: Figure): boolean {
  return sideOf(fight, a).team !== sideOf(fight, b).team;
}

/** The enemies who are still fighting. */
export function enemiesOf<F extends Fight>(fight: F, figure: Figure): FigureOf<F>[] {
  const { team } = sideOf(fight, figure);
  return fight.figures.filter((other) => other.status === 'active' && sideOf(fight, other).team !== team);
}

export function inPurse(figure: Figure, currency: string): number {
  return (figure.profile.purse[currency] ?? 0) - (figure.spent[currency] ?? 0);
}

function copyOf(value: object): object {
  if (Array.isArray(value)) {
    const list: unknown[] = value.slice();
    for (let at = 0; at < list.length; at++) {
      const entry = list[at];
      if (typeof entry === 'object' && entry) list[at] = copyOf(entry);
    }
    return list;
  }
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const entry = copy[key];
    if (typeof entry === 'object' && entry && key !== 'profile') copy[key] = copyOf(entry);
  }
  return copy;
}

/** A fight to play on without touching the original, as each run of a forecast does. */
export function copyFight<F extends Fight>(fight: F): F {
  return copyOf(fight) as F;
}
