import type { HouseRule } from '#shared/house-rules.ts';
import { sumOf } from '#shared/numbers.ts';
import { mechanicOf } from '../../../dice/dice-rules.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import type { Ruleset } from '../../../game.ts';
import { diceRules } from '../dice.ts';
import { activationTasks } from './activation.ts';
import { boardOf } from './board.ts';
import { beginRound, clockTasks, judge } from './clock.ts';
import { tableSideTask } from './companion.ts';
import type { Context } from './context.ts';
import { drawTasks } from './draws.ts';
import { aftermath, enlist } from './enlist.ts';
import { harmTasks } from './harm.ts';
import { edit, figureFields, intervene, interventions } from './interventions.ts';
import { meleeTasks } from './melee.ts';
import { tableReader } from './readings.ts';
import { groupFields, LATEST_TURN, open, scenarioFields } from './scenario.ts';
import { shootingTasks } from './shooting.ts';
import type { Evacuation } from './state.ts';
import { scenario, tactics } from './tactics.ts';
import { talkTasks } from './talks.ts';
import { describe, order, word } from './wording.ts';

export const fightHouseRules: HouseRule[] = [
  {
    id: 'encounterTrigger',
    name: 'What brings an encounter',
    effect: 'The scenario says both. Doubles come one turn in six, and the three sums one turn in three.',
    choices: [
      { id: 'doubles', name: 'Doubles on the activation dice' },
      { id: 'sums', name: 'A sum of 5, 7 or 11' },
    ],
  },
];

export function evacuations({ content, switches }: Ruleset): FightRules<Evacuation> {
  const dice = diceRules();
  const context: Context = {
    content,
    onSums: switches.encounterTrigger === 'sums',
    passes: mechanicOf(dice, { mechanic: 'passes' }),
    successes: mechanicOf(dice, { mechanic: 'successes' }),
    tableOf: tableReader(content),
  };
  return {
    tactics,
    scenario,
    rulings: [
      'Activation, movement, shooting and melee are our stand-in for the core book, which we have not seen.',
      'The village, its vehicles’ seats and its three PEFs are ours, and a group stands on one spot.',
      'A game with miniatures is forecast in our village, since Muster cannot see your table.',
    ],
    boosts: [],
    lastRound: LATEST_TURN,
    roundWord: 'turn',
    encounterFields: scenarioFields(content),
    groupFields,
    open: (blank, plan) => open(content, blank, plan),
    enlist: (fight, figure, recruit, values) => enlist(content, fight, figure, recruit, values),
    beginRound: (fight) => beginRound(context, fight),
    tasks: {
      ...clockTasks(context),
      ...drawTasks(context),
      ...activationTasks(context),
      ...talkTasks(context),
      ...shootingTasks(context),
      ...meleeTasks(context),
      ...harmTasks(context),
      'table-side': tableSideTask,
    },
    judge,
    word: (fight, event) => word(context, fight, event),
    describe,
    order,
    board: boardOf,
    layout: ({ buildings }) => ({
      buildings: buildings.map(({ x, y, width, height, floors }) => ({ x, y, width, height, floors })),
    }),
    figureFields,
    edit,
    interventions,
    intervene: (fight, choice) => intervene(context, fight, choice),
    aftermath,
    forecastValues: { companion: false },
    whyNoForecast: ({ profile }) =>
      profile.companion
        ? 'With no board, only you know where the miniatures stand, so it cannot be played on from here.'
        : null,
    measures: ({ saved, buildings }) => ({
      'Civilians saved': saved,
      'Floors searched': sumOf(buildings, ({ searched }) => searched),
    }),
  };
}
