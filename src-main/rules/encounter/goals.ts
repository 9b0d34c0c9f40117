import type { FigureStatus } from '#shared/fight.ts';
import type { FightRules } from './fight-rules.ts';
import { announce, nth, setStatus, type Fight, type Figure } from './fight.ts';

export function endFight(fight: Fight, winners: number[], reason: string): void {
  fight.outcome = { winners, reason };
  announce(fight, { kind: 'ended' });
}

function isStanding({ status }: Figure): boolean {
  return status === 'active' || status === 'waiting';
}

export function sidesOn(fight: Fight, team: number): number[] {
  const sides: number[] = [];
  for (let side = 0; side < fight.sides.length; side++)
    if (nth(fight.sides, side).team === team) sides.push(side);
  return sides;
}

function countOn(fight: Fight, side: number, status: FigureStatus): number {
  let count = 0;
  for (const figure of fight.figures) if (figure.side === side && figure.status === status) count++;
  return count;
}

/**
 * Ends the fight when an escape is complete, a side has held out, or one team alone stands. A game calls it
 * between actions, never in the middle of simultaneous ones. Returns whether the fight is over.
 */
export function judgeByGoals(fight: Fight, roundOver = false): boolean {
  if (fight.outcome) return true;
  const { sides, figures } = fight;
  for (let side = 0; side < sides.length; side++) {
    const { goal, team } = nth(sides, side);
    if (goal.kind === 'defeat') continue;
    const here = countOn(fight, side, 'active');
    const met =
      goal.kind === 'hold'
        ? here > 0 && fight.round >= goal.rounds && roundOver
        : here === 0 && countOn(fight, side, 'fled') >= goal.count;
    if (!met) continue;
    endFight(fight, sidesOn(fight, team), goal.kind === 'hold' ? 'held out' : 'got away');
    return true;
  }
  let standing = -1;
  for (const figure of figures) {
    if (!isStanding(figure)) continue;
    const { team } = nth(sides, figure.side);
    if (standing >= 0 && team !== standing) return false;
    standing = team;
  }
  // With no second side there is nobody to beat, as on a march, so only a goal or the GM ends it.
  if (standing >= 0 && sides.length === 1) return false;
  endFight(fight, sidesOn(fight, standing), standing < 0 ? 'nobody is left standing' : 'won the field');
  return true;
}

export function withdraw(fight: Fight, side: number, status: 'fled' | 'surrendered'): void {
  for (const figure of fight.figures) {
    if (figure.side === side && isStanding(figure))
      setStatus(fight, figure, figure.status === 'waiting' ? 'removed' : status);
  }
}

function hasBroken(rules: FightRules, fight: Fight, side: number): boolean {
  const { breaksAfter } = nth(fight.sides, side);
  const own = fight.figures.filter((figure) => figure.side === side);
  const lost = own.filter((figure) =>
    isStanding(figure) ? rules.isCasualty?.(figure) : figure.status === 'down' || figure.status === 'dead',
  );
  const limit = (figure: Figure): number => nth(fight.groups, figure.group).breaksAfter;
  return (
    (breaksAfter > 0 || own.some((figure) => limit(figure) > 0)) &&
    lost.length >= breaksAfter &&
    own.some(isStanding) &&
    own.every((figure) => lost.filter(({ group }) => group === figure.group).length >= limit(figure))
  );
}

/** Between rounds, a side that has lost too many leaves the field. */
export function testMorale(rules: FightRules, fight: Fight): void {
  const anyGroup = fight.groups.some(({ breaksAfter }) => breaksAfter > 0);
  for (let side = 0; side < fight.sides.length; side++) {
    const { breaksAfter, whenBroken } = nth(fight.sides, side);
    if ((anyGroup || breaksAfter > 0) && hasBroken(rules, fight, side)) {
      announce(fight, { kind: 'broke', side });
      withdraw(fight, side, whenBroken);
    }
  }
}
