import type { Choice, FightRules, Handler, Rolled } from './fight-rules.ts';
import { announce, bringOn, nth, type Fight, type Task } from './fight.ts';
import { endFight, judgeByGoals, testMorale } from './goals.ts';

export interface Step {
  fight: Fight;
  events: Fight['events'];
  /** The choice or roll that is wanted next. Null once the fight is over. */
  question: Task | null;
}

export function handlerOf(rules: FightRules, task: Task): Handler {
  const handler = rules.tasks[task.kind];
  if (!handler) throw new RangeError(`No rule handles "${task.kind}".`);
  return handler;
}

export function questionOf({ outcome, agenda }: Fight): Task | null {
  return outcome ? null : (agenda[agenda.length - 1] ?? null);
}

export function judge(rules: FightRules, fight: Fight, roundOver: boolean): void {
  if (!fight.outcome) (rules.judge ?? judgeByGoals)(fight, roundOver);
}

function turnRound(rules: FightRules, fight: Fight): void {
  testMorale(rules, fight);
  judge(rules, fight, true);
  if (fight.outcome) return;
  if (fight.round >= rules.lastRound) return endFight(fight, [], 'neither side could finish it');
  const round = ++fight.round;
  announce(fight, { kind: 'round' });
  for (const figure of fight.figures) {
    if (figure.status === 'waiting' && nth(fight.groups, figure.group).arrives <= round)
      bringOn(fight, figure);
  }
  for (let at = 0; at < fight.sides.length; at++) {
    const side = nth(fight.sides, at);
    for (const alliance of side.alliances) {
      if (alliance.round !== round) continue;
      side.team = alliance.team;
      announce(fight, { kind: 'alliance', side: at });
    }
  }
  rules.beginRound(fight);
}

/** Applies rules until somebody must choose or roll, or the fight is over. */
export function advance(rules: FightRules, fight: Fight): Step {
  while (!fight.outcome) {
    const { agenda } = fight;
    if (agenda.length === 0) {
      turnRound(rules, fight);
      continue;
    }
    const task = nth(agenda, agenda.length - 1);
    const handler = handlerOf(rules, task);
    const skipped = handler.skip?.(fight, task);
    if (!skipped && handler.type !== 'rule') return { fight, events: fight.events, question: task };
    agenda.pop();
    if (!skipped && handler.type === 'rule') handler.apply(fight, task);
  }
  return { fight, events: fight.events, question: null };
}

/**
 * Answers the open question and plays on to the next. The fight is handed over, not copied: a caller that
 * still wants the old state calls `copyFight` first. The answer is trusted; `tracker.ts` checks the GM's.
 */
export function step(rules: FightRules, fight: Fight, answer: Choice | Rolled): Step {
  const task = fight.outcome ? undefined : fight.agenda.pop();
  if (!task) throw new RangeError('The fight has no open question.');
  if (fight.events.length > 0) fight.events = [];
  const handler = handlerOf(rules, task);
  if (handler.type === 'choice') handler.apply(fight, task, answer as Choice);
  else {
    const { spend } = answer as Rolled;
    if (spend) {
      const { spent } = nth(fight.figures, task.who);
      spent[spend.boost.currency] = (spent[spend.boost.currency] ?? 0) + spend.count;
    }
    handler.apply(fight, task, answer as Rolled);
  }
  return advance(rules, fight);
}
