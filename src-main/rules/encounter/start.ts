import { FIGURE_LIMIT, type Group, type Plan } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { filledIn } from './fields.ts';
import type { FightRules, Recruit } from './fight-rules.ts';
import { hasRoom, type Fight, type Figure } from './fight.ts';
import { advance } from './step.ts';

export interface Contingent extends Group {
  members: Recruit[];
}

/** Call it before making the recruits, so that a huge encounter is refused at once. */
export function checkFigureLimit(count: number): void {
  if (count > FIGURE_LIMIT)
    throw new Refusal(`A fight can have at most 1,000 figures, and this would have ${count}.`);
}

export function checkSide(fight: Fight, side: number): void {
  if (side >= fight.sides.length) throw new Refusal(`This fight has no side ${side + 1}.`);
}

export function checkTactic({ tactics }: FightRules, id: string | null): string {
  if (id === null || tactics.some((tactic) => tactic.id === id)) return id ?? tactics[0].id;
  throw new Refusal(`There is no tactic "${id}". Choose from ${tactics.map((each) => each.id).join(', ')}.`);
}

/** The common part of a new last figure. A game whose rules bring figures on, such as zombies, starts from it too. */
export function newFigure(fight: Fight, name: string, side: number, group: number): Figure {
  const who = fight.figures.length;
  return {
    who,
    name,
    origin: '',
    side,
    group,
    status: 'active',
    hidden: false,
    hurt: false,
    shots: 0,
    profile: { purse: {} },
    spent: {},
  };
}

/** Those who come in during a round can be attacked at once, and act from the next. */
export function addGroup(rules: FightRules, fight: Fight, group: Contingent): void {
  const { side, arrives, breaksAfter, members } = group;
  checkFigureLimit(fight.figures.length + members.length);
  checkSide(fight, side);
  const values = filledIn(rules.groupFields, group.values);
  const index = fight.groups.push({ arrives, breaksAfter }) - 1;
  for (const recruit of members) {
    const figure: Figure = {
      ...newFigure(fight, recruit.name, side, index),
      origin: recruit.origin,
      status: arrives > Math.max(fight.round, 1) || !hasRoom(fight, side) ? 'waiting' : 'active',
      profile: { purse: recruit.purse },
    };
    const enlisted = rules.enlist(fight, figure, recruit, values);
    fight.figures.push(enlisted);
    enlisted.profile.entered = recruit.origin ? structuredClone(rules.aftermath(fight, enlisted)) : undefined;
  }
}

/** A fight at its first question. No dice have been thrown, so every run of a forecast can start from a copy. */
export function startFight(rules: FightRules, plan: Plan, groups: readonly Contingent[]): Fight {
  const sides = plan.sides.map((side) => ({ ...side, tactic: checkTactic(rules, side.tactic) }));
  const fight = rules.open(
    { round: 0, sides, groups: [], figures: [], agenda: [], events: [], outcome: null },
    { ...plan, values: filledIn(rules.encounterFields, plan.values) },
  );
  for (const group of groups) addGroup(rules, fight, group);
  if (fight.figures.length === 0) throw new Refusal('Add someone to the encounter before you start it.');
  return advance(rules, fight).fight;
}
