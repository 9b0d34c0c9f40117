import type { Handlers, Spend } from '../../../encounter/fight-rules.ts';
import { bringOn, NOBODY, nth, setStatus, type Task } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { report } from '../../skirmish.ts';
import { better } from './enlist.ts';
import { fighterOf, skillRoll, spendToReach } from './rolls.ts';
import {
  DEAD,
  INCAPACITATED,
  MORTAL,
  NEVER,
  ROUNDS_A_MINUTE,
  SHOCK,
  type Blow,
  type Context,
  type Fighter,
  type HarmTask,
  type InitiativeFight,
} from './state.ts';
import { ACUTE_FROM, SCRATCH, severityOf, stunDuration, woundAfter } from './tables.ts';

export function keepsWorst({ ruleset }: Context): boolean {
  return ruleset.switches.woundStacking === 'worst';
}

export function knockOut(fight: InitiativeFight, fighter: Fighter, rounds: number): void {
  fighter.outUntil = Math.max(fighter.outUntil, fight.round + rounds);
  report(fight, 'unconscious', fighter.who, NOBODY, rounds);
  if (fighter.status === 'active') setStatus(fight, fighter, 'down');
}

/** Someone roused from shock is panicked. */
export function wake(fight: InitiativeFight, fighter: Fighter): void {
  fighter.outUntil = NEVER;
  if (fighter.stress === SHOCK) fighter.stress--;
  if (fighter.status === 'down' && fighter.wound < MORTAL) bringOn(fight, fighter);
}

/** Puts a fighter on a level of the ladder, up or down, with no check. */
export function setWound(fight: InitiativeFight, fighter: Fighter, wound: number): void {
  const before = fighter.wound;
  if (wound === before) return;
  fighter.wound = wound;
  fighter.hurt ||= wound > before;
  fighter.dyingSince = wound === MORTAL ? fight.round : NEVER;
  if (wound >= MORTAL) setStatus(fight, fighter, wound === DEAD ? 'dead' : 'down');
  else if (before >= MORTAL) {
    fighter.outUntil = NEVER;
    bringOn(fight, fighter);
  }
}

export function injure(fight: InitiativeFight, fighter: Fighter, wound: number): void {
  const worse = wound > fighter.wound;
  if (wound < DEAD) report(fight, 'wound', fighter.who, NOBODY, wound);
  setWound(fight, fighter, wound);
  if (worse && (wound === INCAPACITATED || wound === MORTAL))
    fight.agenda.push({ kind: 'stay-awake', who: fighter.who });
}

export function poison(fight: InitiativeFight, blow: Blow, target: Fighter): void {
  const { venom } = nth(nth(fight.figures, blow.by).profile.weapons, blow.weapon);
  if (venom && target.poisonedIn === NEVER)
    fight.agenda.push({ kind: 'virulence', who: blow.by, venom, target: target.who });
}

function suffer(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  damage: number,
  resistance: number,
  blow: Blow | null,
): void {
  const { who } = fighter;
  const severity = severityOf(damage - resistance);
  if (severity === 0) return report(fight, 'unhurt', who);
  if (blow) poison(fight, blow, fighter);
  if (blow?.stun) fight.agenda.push({ kind: 'stun', who, damage, knockout: severity > SCRATCH });
  else if (severity > SCRATCH)
    injure(fight, fighter, woundAfter(fighter.wound, severity, keepsWorst(context)));
  else {
    fighter.stunnedUntil = Math.max(fighter.stunnedUntil, fight.round + 1);
    report(fight, 'scratch', who);
  }
}

/** A Damage Resistance with dice in it is rolled for each hit. */
export function takeDamage(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  damage: number,
  blow: Blow | null,
): void {
  const { dice, pips } = fighter.profile.resistance;
  if (dice > 0) fight.agenda.push({ kind: 'resist', who: fighter.who, damage, blow });
  else suffer(context, fight, fighter, damage, pips, blow);
}

function minutesDying(fight: InitiativeFight, fighter: Fighter): number {
  return fighter.dyingSince === NEVER ? 0 : Math.floor((fight.round - fighter.dyingSince) / ROUNDS_A_MINUTE);
}

/** What time does to a fighter as a round begins. */
export function tendTo(fight: InitiativeFight, fighter: Fighter): void {
  const { who, status, outUntil, poisonedIn } = fighter;
  if (status !== 'active' && status !== 'down') return;
  if (outUntil !== NEVER && outUntil < fight.round) wake(fight, fighter);
  if (minutesDying(fight, fighter) > 0) fight.agenda.push({ kind: 'dying', who });
  if (poisonedIn !== NEVER && fight.round - poisonedIn === ACUTE_FROM && fighter.wound < INCAPACITATED) {
    report(fight, 'paralysed', who);
    fight.agenda.push({ kind: 'stay-awake', who });
  }
}

export function isGone(fight: InitiativeFight, task: Task): boolean {
  const { status } = fighterOf(fight, task);
  return status === 'dead' || status === 'removed';
}

function awakeDifficulty({ wound }: Fighter): number {
  return wound === MORTAL ? 18 : 12;
}

export function harmTasks(context: Context): Handlers<InitiativeFight, HarmTask> {
  const spend = (fight: InitiativeFight, task: Task, tally: Tally): Spend | null =>
    spendToReach(context, fighterOf(fight, task), tally);
  return {
    injury: {
      type: 'roll',
      pool: (_, { dice }, tally) => tally.start('Damage', context.damage, { dice, pips: 0 }),
      apply: (fight, { target, atVehicle }, { score }) =>
        atVehicle
          ? fight.agenda.push({ kind: 'hull', who: target, damage: score })
          : takeDamage(context, fight, nth(fight.figures, target), score, null),
    },
    resist: {
      type: 'roll',
      skip: isGone,
      pool: (fight, task, tally) =>
        tally.start('Damage Resistance', context.resistance, fighterOf(fight, task).profile.resistance),
      apply: (fight, task, { score }) =>
        suffer(context, fight, fighterOf(fight, task), task.damage, score, task.blow),
    },
    // These two take no wound penalty, or a fighter with 2D could not roll at all.
    'stay-awake': {
      type: 'roll',
      skip: isGone,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        const skill = better(fighter.profile.stamina, fighter.profile.willpower);
        tally.start('Staying conscious', context.skill, skill).against(awakeDifficulty(fighter)).mayBoost();
      },
      spend: (fight, task, tally) =>
        fighterOf(fight, task).wound === MORTAL ? null : spend(fight, task, tally),
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        const failedBy = awakeDifficulty(fighter) - score;
        if (fighter.wound === MORTAL) report(fight, failedBy > 0 ? 'senseless' : 'crawling', task.who);
        else if (failedBy > 0) knockOut(fight, fighter, failedBy * ROUNDS_A_MINUTE);
      },
    },
    dying: {
      type: 'roll',
      skip: (fight, task) => isGone(fight, task) || minutesDying(fight, fighterOf(fight, task)) === 0,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        tally
          .start('Clinging to life', context.skill, fighter.profile.stamina)
          .against(minutesDying(fight, fighter))
          .mayBoost();
      },
      spend,
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        if (score < minutesDying(fight, fighter)) setWound(fight, fighter, DEAD);
      },
    },
    stun: {
      type: 'roll',
      skip: isGone,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.stamina, tally).against(task.damage);
      },
      spend,
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        if (score >= task.damage) return report(fight, 'unhurt', task.who);
        const rounds = stunDuration(task.damage - score, task.knockout);
        if (task.knockout) return knockOut(fight, fighter, rounds);
        fighter.stunnedUntil = Math.max(fighter.stunnedUntil, fight.round + rounds);
        report(fight, 'stunned', task.who, NOBODY, rounds);
      },
    },
    virulence: {
      type: 'roll',
      skip: (fight, { kind, target }) => isGone(fight, { kind, who: target }),
      pool: (_, { venom }, tally) => tally.start('Virulence', context.plain, venom),
      apply: (fight, { target }, { score }) =>
        fight.agenda.push({ kind: 'venom', who: target, difficulty: score }),
    },
    venom: {
      type: 'roll',
      skip: isGone,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.stamina, tally, 'Resisting venom')
          .add('Immune system', fighter.profile.pathogenDice)
          .against(task.difficulty);
      },
      spend,
      apply(fight, task, { score }) {
        if (score < task.difficulty) fighterOf(fight, task).poisonedIn = fight.round;
        report(fight, score < task.difficulty ? 'poisoned' : 'unhurt', task.who);
      },
    },
  };
}
