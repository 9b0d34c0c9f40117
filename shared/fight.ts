import { z } from 'zod';
import type { Board } from './board.ts';
import type { Modifier } from './dice/pool.ts';
import type { Boost } from './dice/rules.ts';
import { key, line, name } from './fields.ts';

export const FIGURE_LIMIT = 1000;

const index = z.int().min(0).max(FIGURE_LIMIT);
const round = z.int().min(1).max(1000);

export const fieldValueSchema = z.union([line, z.number(), z.boolean()]);
export type FieldValue = z.infer<typeof fieldValueSchema>;

/** What the GM filled in, by field id. A field that is absent has its default. */
export const fieldValuesSchema = z.record(z.string().max(80), fieldValueSchema);
export type FieldValues = z.infer<typeof fieldValuesSchema>;

/** One thing to fill in, as a game describes it. `value` is the default, or how things stand now. */
export type Field = { id: string; name: string; hint?: string } & (
  | { kind: 'flag'; value: boolean }
  | {
      kind: 'number';
      value: number;
      min: number;
      max: number;
      /** More makes the fight harder, so a forecast can balance by it. */
      harder?: boolean;
    }
  | {
      kind: 'pick';
      value: string | number;
      choices: { value: string | number; name: string }[];
      /** The values are figures' indexes or a board's places, so a click on one can fill the field. */
      of?: 'figure' | 'place';
      /** The value that means nothing is done, which the log leaves out. */
      none?: string | number;
    }
);

/** Beating every enemy meets any goal. */
export const goalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('defeat') }),
  z.object({ kind: z.literal('hold'), rounds: round }),
  z.object({ kind: z.literal('escape'), count: index.min(1) }),
]);
export type Goal = z.infer<typeof goalSchema>;

export const sideSchema = z.object({
  name,
  /** Sides on one team are allies, and all others their enemies. */
  team: index,
  /** The players' side: the one whose chances a forecast gives. */
  players: z.boolean().default(false),
  /** One of the game's tactics, for whenever the side plays itself. Null is the game's first. */
  tactic: key.nullable().default(null),
  goal: goalSchema.default({ kind: 'defeat' }),
  /** It breaks once it has lost this many and each of its groups their own number. With all at 0 it never does. */
  breaksAfter: index.default(0),
  whenBroken: z.enum(['fled', 'surrendered']).default('fled'),
  /** The most who fight at one time. The rest wait, and fill the gaps as each round begins. Absent or 0 is everyone. */
  atOnce: index.optional(),
  /** Teams that it joins as those rounds begin. */
  alliances: z
    .array(z.object({ round, team: index }))
    .max(20)
    .default([]),
});
export type Side = z.infer<typeof sideSchema>;

/** Figures that enter together. Who they are is the campaign's concern. */
export const groupSchema = z.object({
  side: index,
  arrives: round.default(1),
  breaksAfter: index.default(0),
  /** For the game's `groupFields`. */
  values: fieldValuesSchema.default({}),
});
export type Group = z.infer<typeof groupSchema>;

export const planSchema = z.object({
  sides: z.array(sideSchema).min(1).max(20),
  /** For the game's `encounterFields`. */
  values: fieldValuesSchema.default({}),
  /** A map or scenario that only the game understands. The game parses it. */
  board: z.json().default(null),
});
export type Plan = z.infer<typeof planSchema>;

export const figureStatusSchema = z.enum([
  'waiting',
  'active',
  'down',
  'dead',
  'fled',
  'surrendered',
  'removed',
]);
export type FigureStatus = z.infer<typeof figureStatusSchema>;

/** Those who walk off having won have not fled, so the word suits both. */
export function statusName(status: FigureStatus): string {
  return status === 'fled' ? 'left the field' : status;
}

export interface Tactic {
  id: string;
  name: string;
  /** What it assumes, in a sentence. */
  summary: string;
}

export type Tactics = [Tactic, ...Tactic[]];

/** A game that is one scenario, played by the first side against the rest. */
export interface Scenario {
  /** How it is won. It takes the place of each side's goal. */
  goal: string;
  /** Those of the game's tactics that the other sides can follow, as they follow them. */
  foeTactics: Tactics;
  /** Who is on a side that starts with nobody. */
  arrivals?: string;
}

export function tacticsOfSide(game: { tactics: Tactics; scenario?: Scenario }, side: number): Tactics {
  return side > 0 && game.scenario ? game.scenario.foeTactics : game.tactics;
}

export function tacticAmong(tactics: Tactics, id: string | null): Tactic {
  return tactics.find((tactic) => tactic.id === id) ?? tactics[0];
}

/** An option's `choice` with its fields filled in. */
export const choiceSchema = z.object({ action: z.string().max(80) }).catchall(fieldValueSchema);

export const rollInputSchema = z.strictObject({
  /** Real dice, or just what they came to. With neither, the campaign's dice are thrown. */
  faces: z.array(z.int().min(0).max(1000)).max(300).optional(),
  total: z.int().min(-10_000).max(10_000).optional(),
  boost: z.strictObject({ id: key, count: z.int().min(1).max(100) }).optional(),
  keepOnOne: z.boolean().optional(),
});
export type RollInput = z.infer<typeof rollInputSchema>;

/** What the GM can change at any moment, besides adding figures. */
export const fightEditSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('status'), who: index, status: figureStatusSchema }),
  z.strictObject({ kind: z.literal('figure'), who: index, values: fieldValuesSchema }),
  z.strictObject({ kind: z.literal('change-side'), who: index, side: index }),
  z.strictObject({ kind: z.literal('team'), side: index, team: index }),
  z.strictObject({ kind: z.literal('tactic'), side: index, tactic: key }),
  z.strictObject({ kind: z.literal('withdraw'), side: index, status: z.enum(['fled', 'surrendered']) }),
  z.strictObject({ kind: z.literal('intervene'), choice: choiceSchema }),
  z.strictObject({ kind: z.literal('end'), winners: z.array(index).max(20) }),
]);
export type FightEdit = z.infer<typeof fightEditSchema>;

export interface Option {
  label: string;
  hint?: string;
  /** Its `action`, and whatever else tells it from the other options. */
  choice: z.infer<typeof choiceSchema>;
  fields: Field[];
  /** A click on the board answers with it only once it has been selected. */
  deliberate?: boolean;
}

/** Exact chances, shown before a choice is made. */
export interface Preview {
  /** The working: "5D+1 against 15 at medium range". */
  summary: string;
  /** To hit, or to succeed. Null when nothing is rolled yet. */
  chance: number | null;
  /** Overall chances, which sum to `chance` at most. Mildest first. */
  results: { name: string; chance: number }[];
}

export interface ChoiceQuestion {
  type: 'choice';
  who: number | null;
  prompt: string;
  options: Option[];
  /** The option that the side's tactic would take. Its fields hold the tactic's values. */
  suggested: number;
}

export interface RollQuestion {
  type: 'roll';
  who: number | null;
  prompt: string;
  mechanic: string;
  /** As the game writes it: `4D+1`. */
  code: string;
  modifiers: Modifier[];
  difficulty: number | null;
  chance: number | null;
  /** What the roller can spend on it. A `reroll` is an answer that replaces one just given. */
  boosts: (Boost & { most: number })[];
  mayKeepOnOne: boolean;
}

export interface FigureView {
  who: number;
  name: string;
  side: number;
  status: FigureStatus;
  /** Conditions in a word or two each: "Wounded", "in cover". */
  tags: string[];
  stats: { name: string; text: string }[];
}

/** A place in the turn order. `note` is the count or the segment. */
export interface Turn {
  who: number;
  note: string;
}

export interface FightView {
  round: number;
  /** The game's word for a round. */
  roundWord: string;
  sides: Side[];
  figures: FigureView[];
  /** The turns still to come this round, next first. */
  order: Turn[];
  question: ChoiceQuestion | RollQuestion | null;
  /** What the GM can set off at any time, such as a stress test. */
  interventions: Option[];
  outcome: { winners: number[]; text: string } | null;
  board: Board | null;
}

/** The fight as the players may see it: nobody hidden or yet to arrive, and no enemy numbers. */
export interface PlayersFightView {
  round: number;
  roundWord: string;
  sides: { name: string; players: boolean }[];
  figures: FigureView[];
  order: Turn[];
  acting: number | null;
  outcome: string | null;
  board: Board | null;
}

export interface FightLine {
  round: number;
  kind: 'choice' | 'roll' | 'event' | 'edit';
  text: string;
  faces?: number[];
}
