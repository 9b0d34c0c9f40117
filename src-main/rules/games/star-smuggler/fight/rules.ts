import type { HouseRule } from '#shared/house-rules.ts';
import { mechanicOf } from '../../../dice/dice-rules.ts';
import type { Mechanic } from '../../../dice/mechanic.ts';
import { flagField, listField, numberField } from '../../../encounter/fields.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import { nth } from '../../../encounter/fight.ts';
import type { Ruleset } from '../../../game.ts';
import { diceRules } from '../dice.ts';
import type { Context } from './beats.ts';
import { boardOf } from './board.ts';
import { ANTELOPE, readDeck } from './deck.ts';
import { aftermath, BY_ROLE, enlist } from './enlist.ts';
import { edit, figureFields, intervene, interventions } from './interventions.ts';
import { meleeTasks } from './melee.ts';
import { ordersTask } from './orders.ts';
import { oversights } from './oversights.ts';
import { beginRound, judge, roundTasks } from './rounds.ts';
import { shootingTasks } from './shooting.ts';
import { ENDLESS, hasFallen, isCrew, LAST_ROUND, type Boarding } from './state.ts';
import { scenarioOf, tactics } from './tactics.ts';
import { describe, order, word } from './wording.ts';

export const fightHouseRules: HouseRule[] = [
  {
    id: 'rules1982',
    name: 'Melee and suits',
    effect:
      'The 1982 rules use a die plus the difference in Hand-to-Hand, and let any explosive hit open a suit.',
    choices: [
      { id: 'off', name: 'As in the report' },
      { id: 'on', name: 'As in the 1982 rules (unofficial)' },
    ],
  },
  {
    id: 'boarders',
    name: 'How many pirates board',
    effect:
      'Endless waves are broken by downing a whole wave’s worth in one round. A counted band must all be beaten, and leaves loot.',
    choices: [
      { id: 'endless', name: 'Waves without end' },
      { id: '2d6', name: '2d6 in all (unofficial)' },
    ],
  },
];

const SURPRISED = ['nobody', 'crew', 'pirates'] as const;

export function boardingFights(ruleset: Ruleset): FightRules<Boarding> {
  const dice = diceRules(ruleset);
  const mechanic = (id: string): Mechanic => mechanicOf(dice, { mechanic: id });
  const context: Context = {
    rules1982: ruleset.switches.rules1982 === 'on',
    counted: ruleset.switches.boarders === '2d6',
    mechanics: {
      shot: mechanic('shot'),
      heavy: mechanic('heavy'),
      melee: mechanic('melee'),
      cunning: mechanic('cunning'),
    },
  };
  return {
    tactics,
    scenario: scenarioOf(context.counted),
    rulings: [
      'The deck plan is ours. Fire reaches one’s own room and the next through an open door, and an axe cuts a door or wall in a round.',
      'Venting takes an action in Pilotage, and the ship is in vacuum from the next round.',
      `The crew lose when a pirate holds Pilotage, every fighter is down, or round ${LAST_ROUND} ends.`,
      'Stasis ends the fight: with no winner if an engineer is on their feet to lift it, and otherwise as a loss.',
    ],
    boosts: [],
    lastRound: LAST_ROUND,
    encounterFields: [
      numberField(
        'toWin',
        'Down in one round to win',
        0,
        [0, 100],
        'At 0 it is as many as board each round. The first side is the crew.',
      ),
      listField('surprised', 'Surprised', ['Nobody', 'The crew', 'The pirates']),
    ],
    groupFields: [
      {
        kind: 'pick',
        id: 'room',
        name: 'Starts in',
        value: BY_ROLE,
        hint: 'By role, a captain is in the Airlock, doctors in Pilotage, other crew in Quarters and pirates in the Cargo Hold.',
        choices: [
          { value: BY_ROLE, name: 'By role' },
          ...ANTELOPE.rooms.map(({ name }, value) => ({ value, name })),
        ],
      },
      flagField('wave', 'Every round', false, 'As many again come aboard here each round.'),
    ],
    open: (blank, { board, values }) => ({
      ...blank,
      profile: { deck: readDeck(board) },
      wave: [],
      toBoard: ENDLESS,
      toWin: Number(values.toWin),
      surprised: nth(SURPRISED, Number(values.surprised)),
      ventedIn: 0,
      stasis: false,
      beat: 0,
      loot: 0,
    }),
    enlist: (fight, figure, recruit, values) => enlist(ruleset.content, fight, figure, recruit, values),
    beginRound: (fight) => beginRound(context, fight),
    tasks: {
      ...roundTasks(context),
      orders: ordersTask(context),
      ...shootingTasks(context),
      ...meleeTasks(context),
    },
    judge,
    word,
    describe,
    order,
    board: boardOf,
    layout: ({ profile: { deck } }) => ({ rooms: deck.rooms, doors: deck.doors }),
    figureFields,
    edit,
    interventions,
    intervene,
    aftermath,
    oversights: (fight) => oversights(fight, !context.counted),
    loot: ({ loot }) => loot * 100,
    measures: (fight) => ({
      'Pirates downed': fight.figures.filter((hand) => hasFallen(hand) && !isCrew(fight, hand)).length,
      ...(context.counted && { Loot: fight.loot }),
    }),
  };
}
