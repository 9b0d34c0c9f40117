import type { Field, FightEdit, FightLine } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { checkedChoice, filledIn, valuesOf, wordValues } from './fields.ts';
import type { FightRules } from './fight-rules.ts';
import { announce, nth, ruleStatus, type Fight, type Figure } from './fight.ts';
import { endFight, withdraw } from './goals.ts';
import { addGroup, checkSide, checkTactic, type Contingent } from './start.ts';
import { advance, judge } from './step.ts';
import { wordEvents } from './wording.ts';

function figureAt(fight: Fight, who: number): Figure {
  const figure = fight.figures[who];
  if (!figure) throw new Refusal(`This fight has no figure ${who}.`);
  return figure;
}

/** What a `figure` edit can change about one figure. */
export function editableFields(rules: FightRules, fight: Fight, who: number): Field[] {
  return rules.figureFields(fight, figureAt(fight, who));
}

/** Returns what to log, when the events do not already say it. */
function applyEdit(rules: FightRules, fight: Fight, edit: FightEdit): string | null {
  if ('side' in edit) checkSide(fight, edit.side);
  switch (edit.kind) {
    case 'status':
      ruleStatus(fight, figureAt(fight, edit.who), edit.status);
      return null;
    case 'figure': {
      const figure = figureAt(fight, edit.who);
      const fields = rules.figureFields(fight, figure);
      const values = filledIn(fields, edit.values);
      const changed = fields.filter(({ id, value }) => values[id] !== value);
      rules.edit(fight, figure, values);
      return changed.length > 0 ? `${figure.name}: ${wordValues(changed, values, true)}.` : null;
    }
    case 'change-side': {
      const figure = figureAt(fight, edit.who);
      figure.side = edit.side;
      return `${figure.name} goes over to ${nth(fight.sides, edit.side).name}.`;
    }
    case 'team':
      nth(fight.sides, edit.side).team = edit.team;
      announce(fight, { kind: 'alliance', side: edit.side });
      return null;
    case 'tactic':
      nth(fight.sides, edit.side).tactic = checkTactic(rules, edit.tactic);
      return null;
    case 'withdraw':
      withdraw(fight, edit.side, edit.status);
      return null;
    case 'intervene': {
      const { option, choice } = checkedChoice(rules.interventions(fight), edit.choice);
      const values = wordValues(option.fields, valuesOf(choice));
      rules.intervene(fight, choice);
      return `${option.label}${values && `. ${values}`}.`;
    }
    case 'end':
      for (const side of edit.winners) checkSide(fight, side);
      endFight(
        fight,
        edit.winners,
        edit.winners.length > 0 ? 'won, by the GM’s word' : 'the GM calls a halt',
      );
      return null;
  }
}

function changing(rules: FightRules, fight: Fight, change: () => string | null): FightLine[] {
  const { round } = fight;
  fight.events = [];
  const text = change();
  judge(rules, fight, false);
  advance(rules, fight);
  return [...(text ? [{ round, kind: 'edit' as const, text }] : []), ...wordEvents(rules, fight)];
}

/** A change to who stands where reopens a fight that is over, if it is no longer decided. */
export function editFight(rules: FightRules, fight: Fight, edit: FightEdit): FightLine[] {
  if (edit.kind === 'intervene' && fight.outcome) throw new Refusal('This fight is over.');
  if (edit.kind === 'status' || edit.kind === 'change-side' || edit.kind === 'team') fight.outcome = null;
  return changing(rules, fight, () => applyEdit(rules, fight, edit));
}

export function reinforce(rules: FightRules, fight: Fight, group: Contingent): FightLine[] {
  return changing(rules, fight, () => {
    addGroup(rules, fight, group);
    fight.outcome = null;
    return `Added to ${nth(fight.sides, group.side).name}: ${listed(group.members.map(({ name }) => name))}.`;
  });
}
