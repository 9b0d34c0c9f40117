import type { Mechanic } from '../../../dice/mechanic.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth } from '../../../encounter/fight.ts';
import { distance, report } from '../../skirmish.ts';
import { fallIn } from './water.ts';
import { fighterOf } from './rolls.ts';
import { WRECKED, type CraftTask, type Fighter, type InitiativeFight } from './state.ts';
import { severityOf, woundAfter } from './tables.ts';

/** Those of the pilot's side who are this near are aboard. */
const DECK_METRES = 10;

export function hasCraft({ profile, hull }: Fighter): boolean {
  return profile.craft !== null && hull < WRECKED;
}

function isAboard(fighter: Fighter, pilot: Fighter): boolean {
  return fighter.side === pilot.side && distance(fighter, pilot) <= DECK_METRES;
}

/** The mounted guns within reach that a pilot, or someone who has fallen, has no use for. */
export function freeGuns(fight: InitiativeFight, fighter: Fighter): { holder: Fighter; weapon: number }[] {
  return fight.figures
    .filter((holder) => holder !== fighter && isAboard(fighter, holder))
    .flatMap((holder) =>
      holder.profile.weapons.flatMap(({ pilot }, weapon) =>
        pilot !== NOBODY &&
        hasCraft(nth(fight.figures, pilot)) &&
        holder.shotsLeft[weapon] !== 0 &&
        (pilot === holder.who || holder.status !== 'active')
          ? [{ holder, weapon }]
          : [],
      ),
    );
}

/** The gun goes to whoever mans it, with the rounds that are left in it. */
export function manGun(gunner: Fighter, holder: Fighter, weapon: number): void {
  const gun = { ...nth(holder.profile.weapons, weapon), skill: gunner.profile.firearms };
  gunner.profile = { ...gunner.profile, weapons: [...gunner.profile.weapons, gun] };
  gunner.shotsLeft.push(...holder.shotsLeft.splice(weapon, 1));
  holder.profile = { ...holder.profile, weapons: holder.profile.weapons.toSpliced(weapon, 1) };
}

/** A vehicle goes down the wound ladder as a person does, and is wrecked where a person would be dying. */
export function hullAfter(hull: number, severity: number): number {
  return Math.min(WRECKED, woundAfter(hull, severity, false));
}

export function setHull(fight: InitiativeFight, pilot: Fighter, hull: number): void {
  if (hull === pilot.hull) return;
  pilot.hull = hull;
  report(fight, hull === WRECKED ? 'wrecked' : 'holed', pilot.who, NOBODY, hull);
  if (hull < WRECKED) return;
  for (const fighter of fight.figures)
    if (pilot.profile.craft?.floats && fighter.status === 'active' && isAboard(fighter, pilot))
      fallIn(fight, fighter);
}

export function craftTasks(resistance: Mechanic): Handlers<InitiativeFight, CraftTask> {
  return {
    hull: {
      type: 'roll',
      skip: (fight, task) => !hasCraft(fighterOf(fight, task)),
      pool: (fight, task, tally) =>
        tally.start('The vehicle’s Resistance', resistance, fighterOf(fight, task).profile.craft?.resistance),
      apply(fight, task, { score }) {
        const pilot = fighterOf(fight, task);
        const hull = hullAfter(pilot.hull, severityOf(task.damage - score));
        if (hull === pilot.hull) report(fight, 'glanced', task.who);
        setHull(fight, pilot, hull);
      },
    },
  };
}
