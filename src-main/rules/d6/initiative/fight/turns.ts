import type { Turn } from '#shared/fight.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { areEnemies, NOBODY, nth, type Task } from '../../../encounter/fight.ts';
import { judgeByGoals } from '../../../encounter/goals.ts';
import { ONE_D6 } from '../../../encounter/tally.ts';
import { distance, report, targetsOf } from '../../skirmish.ts';
import { actionOptions, canReload, perform } from './actions.ts';
import { ACTION_GAP, canUse, reachOf } from './attack.ts';
import { tendTo } from './harm.ts';
import { previewAttack } from './preview.ts';
import { fighterOf, isOut, skillRoll } from './rolls.ts';
import type { Action, Context, Fighter, InitiativeFight, TurnTask } from './state.ts';
import { decideAction } from './tactics.ts';

const NEXT = { kind: 'next', who: NOBODY } as const;
const NO_ACTION = -1;

function actsWith(a: Fighter, b: Fighter): boolean {
  return a.profile.together && a.group === b.group && b.status === 'active';
}

export function beginRound(fight: InitiativeFight): void {
  const { figures, agenda } = fight;
  fight.toss = 0;
  agenda.push(NEXT);
  for (let who = figures.length - 1; who >= 0; who--) {
    const fighter = nth(figures, who);
    if (!fight.keepInitiative) fighter.initiative = 0;
    fighter.next = fighter.initiative;
    fighter.held = 0;
    agenda.push({ kind: 'initiative', who });
  }
  for (const fighter of figures) tendTo(fight, fighter);
}

/** When a fighter next acts: at their count, at 0 with only a held action, or not again this round. */
function countOf({ status, episode, next, held }: Fighter): number {
  if (status !== 'active' || episode === 'freeze') return NO_ACTION;
  return next > 0 ? next : held > 0 ? 0 : NO_ACTION;
}

function callNext(fight: InitiativeFight): void {
  if (judgeByGoals(fight)) return void fight.agenda.push(NEXT);
  let first: Fighter | null = null;
  let highest = NO_ACTION;
  let tied = false;
  for (const fighter of fight.figures) {
    const count = countOf(fighter);
    if (count === NO_ACTION || count < highest) continue;
    const lead = first && count === highest ? fighter.profile.tieBreak - first.profile.tieBreak : 1;
    if (lead > 0) tied = false;
    else if (lead === 0 && first) tied ||= areEnemies(fight, fighter, first);
    if (lead > 0 || (lead === 0 && fight.toss < 0)) first = fighter;
    highest = count;
  }
  if (!first) return;
  fight.count = highest;
  fight.agenda.push(
    NEXT,
    tied && fight.toss === 0 ? { kind: 'toss', who: NOBODY } : { kind: 'turn', who: first.who },
  );
}

function useAction(fighter: Fighter): void {
  if (fighter.next > 0) fighter.next -= ACTION_GAP;
  else fighter.held--;
}

/** The rest of a group does what its first member did, as far as each can, spreading out over the targets. */
function follow(fight: InitiativeFight, fighter: Fighter, choice: Action): void {
  if (
    choice.action === 'reload' &&
    !(choice.weapon < fighter.shotsLeft.length && canReload(fighter, choice.weapon))
  )
    return;
  if (choice.action === 'treat' || choice.action === 'rouse' || choice.action === 'man') return;
  if (choice.action !== 'attack' && choice.action !== 'attack-vehicle')
    return perform(fight, fighter, choice, null);
  const weapon = fighter.profile.weapons[choice.weapon];
  if (!weapon || !canUse(fight, fighter, weapon)) return;
  if (fighter.shotsLeft[choice.weapon] === 0)
    return follow(fight, fighter, { action: 'reload', weapon: choice.weapon });
  if (choice.action === 'attack-vehicle') return perform(fight, fighter, choice, fight.groupScore);
  const targets = targetsOf(fight, fighter, reachOf(fighter, weapon));
  const nearest = targets.filter(
    (target) => distance(fighter, target) === distance(fighter, nth(targets, 0)),
  );
  const target = nearest[fighter.who % nearest.length];
  if (!target) return;
  report(fight, 'joins', fighter.who, target.who);
  perform(fight, fighter, { ...choice, target: target.who }, fight.groupScore);
}

function turn(context: Context): ChoiceHandler<InitiativeFight, Task, Action> {
  return {
    type: 'choice',
    skip: (fight, task) => countOf(fighterOf(fight, task)) === NO_ACTION,
    prompt(fight, task) {
      const { name, profile } = fighterOf(fight, task);
      return `${name}${profile.together ? ' and the rest of the group act' : ' acts'} ${fight.count > 0 ? `on ${fight.count}` : 'last, with a held action'}.`;
    },
    options: (fight, task) => actionOptions(fight, fighterOf(fight, task)),
    preview: (fight, task, choice) =>
      choice.action === 'attack' || choice.action === 'attack-vehicle'
        ? previewAttack(context, fight, fighterOf(fight, task), choice)
        : null,
    decide: (fight, task, random) => decideAction(fight, fighterOf(fight, task), random),
    apply(fight, task, choice) {
      const fighter = fighterOf(fight, task);
      useAction(fighter);
      if (fighter.profile.together) {
        for (const other of fight.figures.toReversed()) {
          if (other === fighter || !actsWith(fighter, other) || countOf(other) !== fight.count) continue;
          useAction(other);
          fight.agenda.push({ kind: 'follow', who: other.who, choice });
        }
      }
      perform(fight, fighter, choice, null);
    },
  };
}

export function turnTasks(context: Context): Handlers<InitiativeFight, TurnTask> {
  return {
    initiative: {
      type: 'roll',
      skip: (fight, task) => isOut(fight, task) || fighterOf(fight, task).initiative > 0,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.dexterity, tally, 'Initiative');
      },
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        fighter.initiative = fighter.next = score;
        if (!fighter.profile.together) return;
        for (const other of fight.figures)
          if (actsWith(fighter, other)) other.initiative = other.next = score;
      },
    },
    next: { type: 'rule', apply: callNext },
    toss: {
      type: 'roll',
      pool: (_fight, _task, tally) =>
        tally.start('Roll-off for ties (4 or more: the first listed goes first)', ONE_D6),
      apply(fight, _, { score }) {
        fight.toss = score >= 4 ? 1 : -1;
      },
    },
    turn: turn(context),
    follow: {
      type: 'rule',
      skip: isOut,
      apply: (fight, task) => follow(fight, fighterOf(fight, task), task.choice),
    },
  };
}

/** Everyone acts at their initiative, and at every ten below it that is above 0. */
export function turnOrder({ figures, toss }: InitiativeFight): Turn[] {
  const turns = figures
    .filter((fighter) => countOf(fighter) !== NO_ACTION)
    .flatMap(({ who, next, held, profile }) => {
      const counts = Array.from(
        { length: Math.max(0, Math.ceil(next / ACTION_GAP)) },
        (_, at) => next - at * ACTION_GAP,
      );
      return [...counts, ...Array.from({ length: held }, () => 0)].map((count) => ({
        who,
        count,
        tieBreak: profile.tieBreak,
      }));
    });
  return turns
    .sort((a, b) => b.count - a.count || b.tieBreak - a.tieBreak || (a.who - b.who) * (toss || 1))
    .map(({ who, count }) => ({ who, note: count > 0 ? String(count) : 'held' }));
}
