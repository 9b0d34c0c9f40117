import { optionTo } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth, sideOf } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { previewRoll } from '../../results.ts';
import { approach, averageOf, distance, report } from '../../skirmish.ts';
import { isClose, RANGES } from '../weapons.ts';
import { isGone, poison, takeDamage } from './harm.ts';
import { fighterOf, isOut, skillRoll, spendToReach } from './rolls.ts';
import {
  UNCOUNTED,
  WRECKED,
  type Attack,
  type AttackTask,
  type Blow,
  type Context,
  type Fighter,
  type InitiativeFight,
  type Weapon,
} from './state.ts';
import { earlyDice, POINT_BLANK, rangeBand, THROW } from './tables.ts';

export const STUN_DIFFICULTY = 9;
export const SUBMERGED_DIFFICULTY = 6;
/** How near the target others must be for a grenade to catch them. */
const BURST_METRES = 5;
/** A tactic dodges when its average roll falls no further short than this. */
const FAIR_RISK = 3;

export const ACTION_GAP = 10;

export function weaponOf(fight: InitiativeFight, { by, weapon }: Blow): Weapon {
  return nth(nth(fight.figures, by).profile.weapons, weapon);
}

/** Walking is free, so a blow reaches as far as the attacker's Movement. */
export function reachOf({ profile }: Fighter, weapon: Weapon): number {
  return isClose(weapon) ? POINT_BLANK + profile.movement : weapon.kind === 'thrown' ? THROW : Infinity;
}

/** A gun is no use wet, from the water, or on a wreck. */
export function canUse(fight: InitiativeFight, fighter: Fighter, { kind, pilot }: Weapon): boolean {
  if (kind !== 'firearm') return true;
  return (
    !fighter.overboard && (pilot === NOBODY ? !fighter.wetGuns : nth(fight.figures, pilot).hull < WRECKED)
  );
}

export function blowOf(by: Fighter, choice: Attack): Blow {
  const { weapon, extra } = choice;
  const atVehicle = choice.action === 'attack-vehicle';
  return {
    by: by.who,
    weapon,
    stun: !atVehicle && (choice.stun || nth(by.profile.weapons, weapon).stuns),
    atVehicle,
    extra,
  };
}

/** What is added to the target's Defence or dodge. */
export function hindrance(fight: InitiativeFight, blow: Blow, target: Fighter): number {
  const attacker = nth(fight.figures, blow.by);
  const weapon = weaponOf(fight, blow);
  const always =
    blow.extra +
    Math.max(0, fight.darkness - attacker.profile.darkVision) +
    (blow.stun && !weapon.stuns ? STUN_DIFFICULTY : 0);
  if (isClose(weapon)) return always;
  return (
    always +
    nth(RANGES, rangeBand(distance(attacker, target))).modifier +
    (blow.atVehicle ? 0 : target.cover + (target.submerged ? SUBMERGED_DIFFICULTY : 0))
  );
}

export function difficultyOf(fight: InitiativeFight, blow: Blow, target: Fighter): number {
  return Math.max(1, target.profile.defence + hindrance(fight, blow, target));
}

export function damageRoll(
  context: Context,
  weapon: Weapon,
  blow: Blow,
  target: Fighter,
  tally: Tally,
): Tally {
  tally.start('Damage', context.damage, weapon.damage);
  if (blow.stun && !weapon.stuns) tally.halve('Stun attack');
  return target.submerged && !isClose(weapon) && tally.dice > 1 ? tally.add('Under water', -1) : tally;
}

export function canReact(fighter: Fighter): boolean {
  return (
    fighter.status === 'active' && fighter.episode !== 'freeze' && (fighter.held > 0 || fighter.next > 0)
  );
}

/** A held action costs nothing. */
export function earlyPenalty({ count }: InitiativeFight, { held, next }: Fighter): number {
  return held > 0 ? 0 : earlyDice(count - next);
}

export function evasionRoll(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  parry: boolean,
  early: number,
  tally: Tally,
): Tally {
  const { profile } = fighter;
  return skillRoll(
    context,
    fight,
    fighter,
    parry ? profile.parry : profile.dodge,
    tally,
    parry ? 'Parry' : 'Dodge',
  ).add('Acting early', 0 - early);
}

/** One roll strikes at the target and, for a grenade, those nearest them on any side. */
function land(fight: InitiativeFight, blow: Blow, target: Fighter, score: number): void {
  const { targets } = weaponOf(fight, blow);
  if (targets > 1 && !blow.atVehicle) {
    const near = fight.figures.filter(
      (other) =>
        other.status === 'active' &&
        other !== target &&
        other.who !== blow.by &&
        distance(other, target) <= BURST_METRES,
    );
    const caught = near.sort((a, b) => distance(a, target) - distance(b, target)).slice(0, targets - 1);
    doNext(
      fight,
      caught.map(({ who }) => ({ kind: 'strike', who, blow, score })),
    );
  }
  fight.agenda.push({ kind: 'strike', who: target.who, blow, score });
}

/** With a `score`, the attack shares its group's roll. */
export function attack(fight: InitiativeFight, fighter: Fighter, choice: Attack, score: number | null): void {
  const target = nth(fight.figures, choice.target);
  const blow = blowOf(fighter, choice);
  const left = nth(fighter.shotsLeft, choice.weapon);
  if (isClose(weaponOf(fight, blow)))
    approach(fighter, target, Math.max(0, distance(fighter, target) - POINT_BLANK));
  else fighter.shots++;
  if (left !== UNCOUNTED) fighter.shotsLeft[choice.weapon] = left - 1;
  fighter.hidden = false;
  if (score === null) fight.agenda.push({ kind: 'attack', who: fighter.who, blow, target: target.who });
  else land(fight, blow, target, score);
}

function hit(fight: InitiativeFight, blow: Blow, target: Fighter): void {
  const { dice, pips } = weaponOf(fight, blow).damage;
  report(fight, blow.atVehicle ? 'hitVehicle' : 'hit', target.who, blow.by);
  if (dice > 0 || pips > 0) fight.agenda.push({ kind: 'damage', who: blow.by, blow, target: target.who });
  else poison(fight, blow, target);
}

type ReactTask = AttackTask & { kind: 'react' };

function reaction(
  context: Context,
): ChoiceHandler<InitiativeFight, ReactTask, { action: 'dodge' | 'parry' | 'take' }> {
  const scratch = new Tally();
  const roll = (fight: InitiativeFight, task: ReactTask, parry: boolean): Tally => {
    const fighter = fighterOf(fight, task);
    return evasionRoll(context, fight, fighter, parry, earlyPenalty(fight, fighter), scratch).against(
      task.needed,
    );
  };
  return {
    type: 'choice',
    skip: isOut,
    prompt: (fight, task) =>
      `${fighterOf(fight, task).name} is about to be hit by ${nth(fight.figures, task.blow.by).name}.`,
    options(fight, task) {
      const { held, next } = fighterOf(fight, task);
      const hint = held > 0 ? 'Uses a held action.' : `Uses the action at ${next}.`;
      return [
        optionTo('dodge', 'Dodge', [], hint),
        ...(isClose(weaponOf(fight, task.blow)) ? [optionTo('parry', 'Parry', [], hint)] : []),
        optionTo('take', 'Take the hit'),
      ];
    },
    preview(fight, task, { action }) {
      return action === 'take' ? null : previewRoll(roll(fight, task, action === 'parry'));
    },
    decide(fight, task) {
      const fighter = fighterOf(fight, task);
      if (sideOf(fight, fighter).tactic === 'aggressive' || fighter.episode === 'attack')
        return { action: 'take' };
      const parry =
        isClose(weaponOf(fight, task.blow)) &&
        averageOf(fighter.profile.parry) > averageOf(fighter.profile.dodge);
      const tally = roll(fight, task, parry);
      const worthIt =
        fighter.held > 0 ||
        (tally.dice > 0 && averageOf(tally) + FAIR_RISK >= task.needed) ||
        spendToReach(context, fighter, tally) !== null;
      return { action: worthIt ? (parry ? 'parry' : 'dodge') : 'take' };
    },
    apply(fight, task, { action }) {
      const { who, blow, needed } = task;
      const fighter = fighterOf(fight, task);
      if (action === 'take') return hit(fight, blow, fighter);
      fight.agenda.push({
        kind: 'evade',
        who,
        blow,
        needed,
        early: earlyPenalty(fight, fighter),
        parry: action === 'parry',
      });
      if (fighter.held > 0) fighter.held--;
      else fighter.next -= ACTION_GAP;
    },
  };
}

export function attackTasks(context: Context): Handlers<InitiativeFight, AttackTask> {
  return {
    attack: {
      type: 'roll',
      pool(fight, task, tally) {
        const { skill, name } = weaponOf(fight, task.blow);
        skillRoll(context, fight, fighterOf(fight, task), skill, tally, name).against(
          difficultyOf(fight, task.blow, nth(fight.figures, task.target)),
        );
      },
      spend(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        return sideOf(fight, fighter).tactic === 'aggressive' ? spendToReach(context, fighter, tally) : null;
      },
      apply(fight, { blow, target }, { score }) {
        fight.groupScore = score;
        land(fight, blow, nth(fight.figures, target), score);
      },
    },
    strike: {
      type: 'rule',
      skip: (fight, task) => !task.blow.atVehicle && isGone(fight, task),
      apply(fight, task) {
        const { who, blow, score } = task;
        const target = fighterOf(fight, task);
        if (score < difficultyOf(fight, blow, target)) report(fight, 'miss', who, blow.by);
        else if (blow.atVehicle || !canReact(target)) hit(fight, blow, target);
        // A dodge takes the place of Defence, so with the same hindrances on top it must pass the attack roll.
        else
          fight.agenda.push({ kind: 'react', who, blow, needed: score - hindrance(fight, blow, target) + 1 });
      },
    },
    react: reaction(context),
    evade: {
      type: 'roll',
      skip: isGone,
      pool: (fight, task, tally) =>
        evasionRoll(context, fight, fighterOf(fight, task), task.parry, task.early, tally).against(
          task.needed,
        ),
      spend: (fight, task, tally) => spendToReach(context, fighterOf(fight, task), tally),
      apply(fight, task, { score }) {
        if (score >= task.needed) report(fight, 'evaded', task.who, task.blow.by);
        else hit(fight, task.blow, fighterOf(fight, task));
      },
    },
    damage: {
      type: 'roll',
      skip: (fight, { kind, blow, target }) => !blow.atVehicle && isGone(fight, { kind, who: target }),
      pool: (fight, { blow, target }, tally) =>
        damageRoll(context, weaponOf(fight, blow), blow, nth(fight.figures, target), tally),
      apply: (fight, { blow, target }, { score }) =>
        blow.atVehicle
          ? fight.agenda.push({ kind: 'hull', who: target, damage: score })
          : takeDamage(context, fight, nth(fight.figures, target), score, blow),
    },
  };
}
