import { formatCode, type DiceCode } from '#shared/dice/code.ts';
import type { Field, FieldValues } from '#shared/fight.ts';
import { mechanicOf, type DiceRules } from '../dice/dice-rules.ts';
import type { Mechanic } from '../dice/mechanic.ts';
import { figureField, flagField, numberField } from '../encounter/fields.ts';
import { nth, NOBODY, sideOf, type Fight, type Figure } from '../encounter/fight.ts';
import type { Random } from '../random.ts';

/** Both styles fight without a map: everyone stands somewhere on one line, measured in metres. */
export interface Skirmisher extends Figure {
  at: number;
  /** Added to the difficulty of shots at them. */
  cover: number;
  /** Steps down the wound ladder. */
  wound: number;
  /** Metres run from the enemy. */
  ran: number;
}

export interface Skirmish<F extends Skirmisher = Skirmisher> extends Fight {
  figures: F[];
  /** How far from the first side the others start. */
  gap: number;
}

/** Something that happened to `who`, perhaps at the hands of `other`. Its kind says what `amount` counts. */
export interface Report<Kind extends string> {
  kind: Kind;
  who: number;
  other: number;
  amount: number;
}

export type Wordings<Kind extends string> = Record<
  Kind,
  (who: string, other: string, amount: number) => string
>;

export function wordReport<Kind extends string>(
  wordings: Wordings<Kind>,
  { figures }: Fight,
  event: Report<Kind>,
): string {
  return wordings[event.kind](figures[event.who]?.name ?? '', figures[event.other]?.name ?? '', event.amount);
}

export function report<F extends Fight>(
  fight: F,
  kind: Extract<F['events'][number], Report<string>>['kind'],
  who: number,
  other = NOBODY,
  amount = 0,
): void {
  const event: Report<string> = { kind, who, other, amount };
  fight.events.push(event);
}

export type Mechanics = Record<'skill' | 'damage' | 'resistance' | 'plain', Mechanic>;

export function mechanicsOf(dice: DiceRules): Mechanics {
  const named = (mechanic: string): Mechanic => mechanicOf(dice, { mechanic });
  return {
    skill: named('skill'),
    damage: named('damage'),
    resistance: named('resistance'),
    plain: named('plain'),
  };
}

export const AVERAGE_DIE = 3.5;

export function averageOf({ dice, pips }: DiceCode): number {
  return dice * AVERAGE_DIE + pips;
}

/** Whether damage is worth trying: its highest faces reach the average roll against it. */
export function couldBeat(damage: DiceCode, resistance: number): boolean {
  return damage.dice > 0 && damage.dice * 6 + damage.pips >= resistance;
}

export function codeStat(name: string, code: DiceCode): { name: string; text: string } {
  return { name, text: code.dice ? formatCode(code) : String(code.pips) };
}

const FARTHEST = 100_000;

export function gapField(metres: number): Field {
  return numberField(
    'gap',
    'Starting range (m)',
    metres,
    [0, FARTHEST],
    'From the first side. A third side comes from behind it.',
  );
}

export function coverField(value = 0): Field {
  return numberField('cover', 'Cover', value, [0, 30], 'Added to the difficulty of shots at them.');
}

export const placeFields: Field[] = [
  numberField(
    'back',
    'Further back (m)',
    0,
    [-FARTHEST, FARTHEST],
    'Behind the rest of their side, or ahead if negative.',
  ),
  coverField(),
  flagField(
    'hidden',
    'Hidden',
    false,
    'Cannot be attacked, or seen by the players, until they attack or are found.',
  ),
];

export function placed(fight: Skirmish, figure: Figure, values: FieldValues, wound: number): Skirmisher {
  const outwards = figure.side % 2 === 1 ? 1 : -1;
  const at = 0 + outwards * ((figure.side === 0 ? 0 : fight.gap) + Number(values.back));
  return { ...figure, hidden: values.hidden === true, at, cover: Number(values.cover), wound, ran: 0 };
}

export function positionFields({ at, cover, hidden }: Skirmisher): Field[] {
  return [
    numberField('at', 'Position (m)', at, [Math.min(at, -FARTHEST), Math.max(at, FARTHEST)]),
    coverField(cover),
    flagField('hidden', 'Hidden', hidden),
  ];
}

export function editPosition(figure: Skirmisher, values: FieldValues): void {
  figure.at = Number(values.at);
  figure.cover = Number(values.cover);
  figure.hidden = values.hidden === true;
}

export function distance(a: Skirmisher, b: Skirmisher): number {
  return Math.abs(a.at - b.at);
}

function isTarget(fight: Skirmish, team: number, other: Skirmisher): boolean {
  return other.status === 'active' && !other.hidden && nth(fight.sides, other.side).team !== team;
}

/** The enemies who can be attacked within that many metres, nearest first. */
export function targetsOf<F extends Skirmisher>(fight: Skirmish<F>, figure: F, reach = Infinity): F[] {
  const { team } = sideOf(fight, figure);
  return fight.figures
    .filter((other) => isTarget(fight, team, other) && distance(figure, other) <= reach)
    .sort((a, b) => distance(figure, a) - distance(figure, b));
}

export function targetField(figure: Skirmisher, targets: readonly Skirmisher[], name = 'Target'): Field {
  return figureField('target', name, targets, (other) => `${other.name} (${distance(figure, other)} m)`);
}

/** One of the nearest enemies at random or, to focus fire, the worst hurt of them. The helpless come last. */
export function chooseTarget<F extends Skirmisher>(
  fight: Skirmish<F>,
  figure: F,
  random: Random | null,
  helplessAt = Infinity,
  among?: (other: F) => boolean,
): F | null {
  const { team, tactic } = sideOf(fight, figure);
  const focus = tactic === 'focus-fire';
  let best: F | null = null;
  let least = Infinity;
  let equals = 0;
  for (const other of fight.figures) {
    if (!isTarget(fight, team, other) || (among && !among(other))) continue;
    const rank =
      distance(figure, other) + (other.wound >= helplessAt ? FARTHEST : focus ? -other.wound / 10 : 0);
    if (rank < least) equals = 0;
    if (rank > least) continue;
    least = rank;
    if (++equals === 1 || (!focus && random && random() * equals >= equals - 1)) best = other;
  }
  return best;
}

/** The nearest enemy who is here or on the way, seen or not. */
export function nearestThreat<F extends Skirmisher>(fight: Skirmish<F>, figure: F): F | null {
  const { team } = sideOf(fight, figure);
  let nearest: F | null = null;
  for (const other of fight.figures) {
    if ((other.status !== 'active' && other.status !== 'waiting') || sideOf(fight, other).team === team)
      continue;
    if (!nearest || distance(figure, other) < distance(figure, nearest)) nearest = other;
  }
  return nearest;
}

/** Moving leaves cover behind. Returns the metres gone. */
export function approach(figure: Skirmisher, target: Skirmisher, most: number): number {
  const metres = Math.min(most, distance(figure, target));
  figure.at += target.at > figure.at ? metres : -metres;
  if (metres > 0) figure.cover = 0;
  return metres;
}

export function retreat(fight: Skirmish, figure: Skirmisher, metres: number): void {
  const threat = nearestThreat(fight, figure);
  const ahead = threat && threat.at !== figure.at ? figure.at > threat.at : figure.side % 2 === 1;
  figure.at += ahead ? metres : -metres;
  figure.ran += metres;
  figure.cover = 0;
}

export function wantsToFlee(fight: Skirmish, figure: Skirmisher): boolean {
  const { tactic, goal } = sideOf(fight, figure);
  return tactic === 'flee' || goal.kind === 'escape';
}

/** With no enemy that they could hurt, they run, unless their side has only to hold out. */
export function keepingAway(fight: Skirmish, figure: Skirmisher): 'flee' | 'pass' {
  return sideOf(fight, figure).goal.kind === 'hold' ? 'pass' : 'flee';
}

/** The tactics that `chooseTarget` and `wantsToFlee` give to both styles. */
export const COMMON_TACTICS = [
  {
    id: 'focus-fire',
    name: 'Focus fire',
    summary: 'As Steady, but everyone attacks the worst hurt of the nearest enemies.',
  },
  {
    id: 'flee',
    name: 'Flee',
    summary: 'Runs, and dodges as Steady does. Any side whose goal is to escape does this.',
  },
];
