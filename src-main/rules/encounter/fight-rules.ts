import type { Board } from '#shared/board.ts';
import type { Boost } from '#shared/dice/rules.ts';
import type {
  Field,
  FieldValues,
  FigureView,
  Option,
  Plan,
  Preview,
  Scenario,
  Tactics,
  Turn,
} from '#shared/fight.ts';
import type { Thrown } from '../dice/mechanic.ts';
import type { Person } from '../people.ts';
import type { Random } from '../random.ts';
import type { VehicleState } from '../vehicles/machine.ts';
import type { EngineEvent, Fight, Figure, FigureOf, Task, TaskOf } from './fight.ts';
import type { Tally } from './tally.ts';

export interface Choice {
  action: string;
}

export interface Spend {
  boost: Boost;
  count: number;
}

export interface Rolled extends Thrown {
  spend?: Spend;
}

interface AnyHandler<F, T> {
  /** True when the task no longer applies, as when its figure has fallen. Asked again after every GM edit. */
  skip?(fight: F, task: T): boolean;
}

/** Needs no answer. */
export interface RuleHandler<F, T> extends AnyHandler<F, T> {
  type: 'rule';
  apply(fight: F, task: T): void;
}

export interface RollHandler<F, T> extends AnyHandler<F, T> {
  type: 'roll';
  /** Thrown so often, and with so little to decide, that the tracker waits for it only when it waits for every roll. */
  routine?: boolean;
  /** Starts the tally and adds each modifier. */
  pool(fight: F, task: T, tally: Tally): void;
  /** What the side's tactic spends on the roll. Asked only when the tally is boostable. */
  spend?(fight: F, task: T, tally: Tally): Spend | null;
  apply(fight: F, task: T, rolled: Thrown): void;
}

/** `prompt`, `options`, `problem` and `preview` serve the tracker alone, so they may be slow and make text. */
export interface ChoiceHandler<F, T, C extends Choice = Choice> extends AnyHandler<F, T> {
  type: 'choice';
  prompt(fight: F, task: T): string;
  /** Never empty. */
  options(fight: F, task: T): Option[];
  /** Why values that each suit their field cannot go together. */
  problem?(fight: F, task: T, choice: C): string | null;
  preview?(fight: F, task: T, choice: C): Preview | null;
  /** What the side's tactic chooses: one of the options, with every field filled in. It changes nothing. */
  decide(fight: F, task: T, random: Random): C;
  apply(fight: F, task: T, choice: C): void;
}

export type Handler<F = Fight, T = Task> = RuleHandler<F, T> | RollHandler<F, T> | ChoiceHandler<F, T>;

export type Handlers<F extends Fight, T extends Task = TaskOf<F>> = {
  [Kind in T['kind']]: Handler<F, T & { kind: Kind }>;
};

/** Someone about to enter a fight, as they stand now. */
export interface Recruit {
  name: string;
  origin: string;
  person: Person;
  /** Balances of points and tokens, by currency. */
  purse: Record<string, number>;
  /** How often each limited trait has been used this session. */
  uses?: Record<string, number>;
  /** What they pilot, and who else is aboard. */
  vehicle: {
    state: VehicleState;
    crew: { post: string; name: string; origin: string; person: Person }[];
  } | null;
}

/** What a fight leaves on a figure's sheet, besides `Figure.spent`. */
export interface Aftermath {
  /** The level reached on each track. */
  conditions: Record<string, string>;
  /** By its status alone, whatever its wounds, so that the GM can spare anyone. */
  dead: boolean;
  /** By item id: the rounds now missing from its magazines, over all its stacks, and how many of the item were used up. */
  roundsSpent: Record<string, number>;
  usedUp: Record<string, number>;
  /** As `Recruit.uses`, now. */
  uses?: Record<string, number>;
  /** How the figure's vehicle stands now. */
  vehicle: VehicleState | null;
}

/** A granted support request, with what is left of it. */
export interface SupportGrant {
  requestId: number;
  supportId: string;
  name: string;
  /** Null is as often as they like. */
  usesLeft: number | null;
  stores: Record<string, number>;
}

/** One call made in a fight, by figure `who`. */
export interface SupportUse {
  requestId: number;
  who: number;
  turn: number;
  variant: string;
  target: string;
  spent: Record<string, number>;
}

/**
 * How a game fights. `beginRound`, `judge` and a handler's `skip`, `pool`, `spend`, `decide` and `apply` run
 * millions of times in a forecast: they change the fight in place, and never clone, validate or make text.
 */
export interface FightRules<F extends Fight = Fight> {
  /** The first is the default. */
  tactics: Tactics;
  scenario?: Scenario;
  /** The rules of our own that a fight rests on, a sentence each. */
  rulings: string[];
  boosts: readonly Boost[];
  /** A fight that is undecided after this round is a draw. */
  lastRound: number;
  /** What the game calls a round, in lower case, if it has another word. */
  roundWord?: string;
  encounterFields: Field[];
  groupFields: Field[];

  /** Adds the game's own state to an empty fight. Every field has a value. Refuses a board that makes no sense. */
  open(blank: Fight & { figures: never[]; agenda: never[]; events: never[] }, plan: Plan): F;
  /** Adds the game's own state to a figure. One who cannot fight starts `down`. */
  enlist(fight: F, figure: Figure, recruit: Recruit, values: FieldValues): FigureOf<F>;

  /** Puts the round's tasks on the agenda. Arrivals and changes of alliance have already happened. */
  beginRound(fight: F): void;
  tasks: Handlers<F>;
  /** Ends the fight if it is decided. Left out, it is `judgeByGoals`. Called between rounds and after GM edits. */
  judge?(fight: F, roundOver: boolean): void;
  /** Whether a figure that is still fighting counts as lost, towards its side breaking. */
  isCasualty?(figure: FigureOf<F>): boolean;

  word(fight: F, event: Exclude<F['events'][number], EngineEvent>): string;
  describe(fight: F, figure: FigureOf<F>): Pick<FigureView, 'tags' | 'stats'>;
  order(fight: F): Turn[];
  board?(fight: F, audience: 'gm' | 'players'): Board;
  /** The map as it now stands, in the form that `open` reads, so that terrain tools can edit a plan too. */
  layout?(fight: F): Plan['board'];

  /** What the GM can change about a figure, each with its value now. `edit` is given them all. */
  figureFields(fight: F, figure: FigureOf<F>): Field[];
  edit(fight: F, figure: FigureOf<F>, values: FieldValues): void;
  /** What the GM can set off at any time. `intervene` changes the fight, or puts tasks on the agenda. */
  interventions(fight: F): Option[];
  intervene(fight: F, choice: Choice): void;

  /** For a game whose support is called in the fight. `provide` is told all that is granted, whenever that may have changed. */
  support?: { provide(fight: F, granted: SupportGrant[]): void; used(fight: F): SupportUse[] };

  aftermath(fight: F, figure: FigureOf<F>): Aftermath;
  /** What the party lacks, which the GM has probably overlooked. A forecast shows it. */
  oversights?(fight: F): string[];
  /** Money that the party takes from the fight, in hundredths. */
  loot?(fight: F): number;
  /** Values for `encounterFields` that a forecast plays by, whatever the plan says, so that it can play itself. */
  forecastValues?: FieldValues;
  /** Why a fight cannot play itself, and so has no forecast. */
  whyNoForecast?(fight: F): string | null;
  /** Numbers for a forecast to average, by their name on screen: "Civilians saved". */
  measures?(fight: F): Record<string, number>;
}
