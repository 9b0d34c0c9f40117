import type { HouseRule } from '#shared/house-rules.ts';
import { wordReport } from '../../../d6/skirmish.ts';
import { mechanicOf, type DiceRules } from '../../../dice/dice-rules.ts';
import { scored, type Mechanic } from '../../../dice/mechanic.ts';
import { numberField } from '../../../encounter/fields.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import type { Ruleset } from '../../../game.ts';
import { certain } from '../../../odds/distribution.ts';
import { actTask } from './actions.ts';
import { boardOf } from './board.ts';
import { describe } from './describe.ts';
import { detectionTasks } from './detection.ts';
import { edit, figureFields, intervene, interventions } from './edits.ts';
import { aftermath, enlist, groupFields } from './enlist.ts';
import { ambushTasks } from './firing.ts';
import { gridFrom, LONGEST_SIDE, NOWHERE, rowsOf, squareName, USUAL_SIDE } from './grid.ts';
import { harmTasks } from './harm.ts';
import { manoeuvreTasks } from './manoeuvres.ts';
import { oversights } from './oversights.ts';
import { beginRound, judge, roundTasks, turnOrder } from './round.ts';
import type { Context, Sortie } from './state.ts';
import { strikeTasks } from './strike.ts';
import { aimTask } from './support/aiming.ts';
import { arrivalTasks } from './support/arrivals.ts';
import { provide, requestTask } from './support/calls.ts';
import { tactics } from './tactics/tactics.ts';
import { wordings } from './wording.ts';

export const fightHouseRules: HouseRule[] = [
  {
    id: 'damage',
    name: 'What damage dice cost',
    effect: 'The rules count damage in dice and never say how they are read, so both readings are ours.',
    choices: [
      { id: 'successes', name: 'A hit point for each success' },
      { id: 'dice', name: 'A hit point for each die, with no roll' },
    ],
  },
  {
    id: 'missileValue',
    name: 'What point defence must beat',
    effect: 'The rules give a missile a fixed value in one place, and a roll in another.',
    choices: [
      { id: 'fixed', name: 'Half Wits, rounded up, plus countermeasures' },
      { id: 'rolled', name: 'A roll of Wits plus countermeasures' },
    ],
  },
];

function unrolled(check: Mechanic): Mechanic {
  return {
    ...check,
    throw: ({ dice }) => scored(Math.max(0, dice)),
    odds: ({ dice }) => certain(Math.max(0, dice)),
  };
}

export function helicopterFights({ content, switches }: Ruleset, dice: DiceRules): FightRules<Sortie> {
  const check = mechanicOf(dice, { mechanic: 'check' });
  const context: Context = {
    content,
    check,
    damage: switches.damage === 'dice' ? unrolled(check) : check,
    fate: dice.boosts.find(({ effect }) => effect === 'ease'),
    rollsMissileValue: switches.missileValue === 'rolled',
  };
  return {
    tactics,
    rulings: [
      'How dice are read, and that an attack must beat Wits + Combat Electronics, with its margin added to damage.',
      'The grid, movement, cover, detection and the order of a round.',
      'Each missile of a volley adds its full damage, but each rocket after the first only a third of what passes Armour.',
      'Every enemy’s numbers.',
    ],
    boosts: dice.boosts,
    lastRound: 20,
    encounterFields: [
      numberField('width', 'Files', USUAL_SIDE, [3, LONGEST_SIDE]),
      numberField('height', 'Rows', USUAL_SIDE, [3, LONGEST_SIDE]),
    ],
    groupFields,
    open: (blank, { board, values }) => ({
      ...blank,
      profile: gridFrom(board, Number(values.width), Number(values.height)),
      strike: null,
      grants: [],
      calls: [],
      supportUsed: [],
    }),
    enlist: (fight, figure, recruit, values) => enlist(content, fight, figure, recruit, values),
    beginRound,
    tasks: {
      ...roundTasks(context),
      ...manoeuvreTasks(context),
      ...detectionTasks(context),
      ...ambushTasks(context),
      ...strikeTasks(context),
      ...harmTasks(context),
      ...arrivalTasks(context),
      act: actTask(context),
      request: requestTask(context),
      aim: aimTask(context),
    },
    judge,
    word: (fight, event) =>
      event.kind === 'arrives'
        ? `${event.name} arrives${event.square === NOWHERE ? '' : ` at ${squareName(fight.profile, event.square)}`}.`
        : wordReport(wordings, fight, event),
    describe,
    order: turnOrder,
    board: boardOf,
    layout: (fight) => rowsOf(fight.profile),
    figureFields,
    edit,
    interventions,
    intervene,
    support: { provide, used: (fight) => fight.supportUsed },
    oversights,
    aftermath: (_, unit) => aftermath(content, unit),
    measures: (fight) => ({ 'Supports called': fight.supportUsed.length }),
  };
}
