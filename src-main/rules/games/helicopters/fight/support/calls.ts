import type { Support } from '#shared/content/supports.ts';
import type { Field, Option, Preview } from '#shared/fight.ts';
import { counted, dotted, listed } from '#shared/wording.ts';
import { report } from '../../../../d6/skirmish.ts';
import type { Handlers, SupportGrant } from '../../../../encounter/fight-rules.ts';
import { doNext, nth, NOBODY, sideOf } from '../../../../encounter/fight.ts';
import { atLeast } from '../../../../odds/chances.ts';
import { turnsOf } from '../../../../support.ts';
import type { Action } from '../actions.ts';
import { checkTask, diceIn } from '../checks.ts';
import {
  allSquares,
  around,
  columnOf,
  fileName,
  fileThrough,
  NOWHERE,
  pathOf,
  squareName,
  type Grid,
} from '../grid.ts';
import { squareField } from '../places.ts';
import { oddsOfDice } from '../preview.ts';
import { targetsOf } from '../shots.ts';
import { job, type Call, type Context, type Grant, type Sortie, type Unit } from '../state.ts';

const ARTILLERY_DIFFICULTY = 1;

type Shape = 'map' | 'square' | 'block' | 'file' | 'line';

/** What each support, or each way of calling it, is aimed at. Any other is aimed at a square, for the GM to resolve. */
const SHAPES: Record<string, Shape> = {
  cas: 'file',
  sead: 'map',
  kinetic: 'block',
  line: 'line',
  area: 'block',
  screen: 'map',
  spot: 'block',
};

function shapeOf(supportId: string, variant: string): Shape {
  return SHAPES[variant || supportId] ?? 'square';
}

function supportOf({ content }: Context, { supportId }: Grant): Support | undefined {
  return content.supports.get(supportId);
}

/** Adds newly granted requests and closes withdrawn ones. Once it has called on one, the fight keeps its own count. */
export function provide(fight: Sortie, granted: readonly SupportGrant[]): void {
  for (const grant of fight.grants)
    grant.withdrawn = !granted.some(({ requestId }) => requestId === grant.requestId);
  for (const grant of granted) {
    const isThis = ({ requestId }: { requestId: number }): boolean => requestId === grant.requestId;
    const known = fight.grants.find(isThis);
    const counts = { usesLeft: grant.usesLeft, stores: { ...grant.stores } };
    if (!known) fight.grants.push({ ...grant, ...counts, calledIn: 0, shotDown: false, withdrawn: false });
    else if (!fight.supportUsed.some(isThis)) Object.assign(known, counts);
  }
}

export function isOnStation({ usesLeft, shotDown, withdrawn }: Grant): boolean {
  return usesLeft !== 0 && !shotDown && !withdrawn;
}

export function isAvailable(fight: Sortie, grant: Grant): boolean {
  return isOnStation(grant) && (grant.supportId !== 'uav' || grant.calledIn < fight.round);
}

/** Each of the players' pilots may make one call a turn. */
export function canCall(fight: Sortie, unit: Unit): boolean {
  const pilot = unit.profile.airborne && sideOf(fight, unit).players;
  return pilot && !unit.called && fight.grants.some((grant) => isAvailable(fight, grant));
}

function aimFields(fight: Sortie, unit: Unit, shape: Shape): Field[] {
  const squares = allSquares(fight.profile);
  const likely = targetsOf(fight, unit)[0]?.at ?? 0;
  const field = (id: string, name: string): Field => squareField(fight, id, name, squares, likely);
  if (shape === 'line') return [field('at', 'One end'), field('end', 'The other end')];
  if (shape === 'map') return [];
  return [field('at', { square: 'Square', block: 'Centre of the 3×3', file: 'File through' }[shape])];
}

export function callOptions(context: Context, fight: Sortie, unit: Unit): Option[] {
  if (!canCall(fight, unit)) return [];
  return fight.grants.flatMap((grant, index) => {
    const support = supportOf(context, grant);
    if (!support || !isAvailable(fight, grant)) return [];
    const ways =
      support.variants.length > 0 ? support.variants : [{ id: '', name: '', summary: support.summary }];
    const left = grant.usesLeft !== null && `${counted(grant.usesLeft, 'use')} left`;
    return ways.map(({ id, name, summary }) => ({
      label: `Call ${support.name}${name && `: ${name}`}`,
      hint: dotted([left, summary]),
      choice: { action: 'call', grant: index, variant: id },
      fields: aimFields(fight, unit, shapeOf(support.id, id)),
      deliberate: true,
    }));
  });
}

function squaresOf(grid: Grid, shape: Shape, at: number, end: number): number[] {
  if (shape === 'map') return [];
  if (shape === 'line' && at !== end) return [at, ...pathOf(grid, at, end)];
  if (shape === 'file') return fileThrough(grid, at);
  return shape === 'block' ? around(grid, at, 1) : [at];
}

function callOf(context: Context, fight: Sortie, unit: Unit, choice: Action): Call {
  const grant = nth(fight.grants, Number(choice.grant));
  const { supportId } = grant;
  const support = supportOf(context, grant) ?? { name: supportId, delay: 0, lasts: 1 };
  const variant = String(choice.variant);
  const aim = Number(choice.at ?? NOWHERE);
  const squares = squaresOf(fight.profile, shapeOf(supportId, variant), aim, Number(choice.end ?? aim));
  const { name } = support;
  return {
    ...turnsOf(support, fight.round),
    grant: Number(choice.grant),
    by: unit.who,
    supportId,
    name,
    variant,
    aim,
    squares,
    spent: {},
  };
}

export function aimText(grid: Grid, { supportId, variant, aim, squares }: Call): string {
  const shape = shapeOf(supportId, variant);
  if (shape === 'map') return 'the whole map';
  if (shape === 'file') return `file ${fileName(columnOf(grid, aim))}`;
  if (shape === 'line') return `${squareName(grid, aim)} to ${squareName(grid, squares.at(-1) ?? aim)}`;
  return `${shape === 'block' ? 'around ' : ''}${squareName(grid, aim)}`;
}

export function previewCall(context: Context, fight: Sortie, unit: Unit, choice: Action): Preview | null {
  if (choice.action !== 'call') return null;
  const call = callOf(context, fight, unit, choice);
  const there = fight.figures.filter(({ status, at }) => status === 'active' && call.squares.includes(at));
  const dice = diceIn(unit.profile.stats.charisma) + diceIn(unit.boons);
  const rolled = call.supportId === 'artillery';
  return {
    summary: dotted([
      rolled && `Charisma, ${counted(dice, 'die', 'dice')} against ${ARTILLERY_DIFFICULTY}, to get through`,
      `Lands in round ${call.arrives}: ${aimText(fight.profile, call)}`,
      there.length > 0 && `there now: ${listed(there.map(({ name }) => name))}`,
    ]),
    chance: rolled ? atLeast(oddsOfDice(context.check, dice), ARTILLERY_DIFFICULTY) : null,
    results: [],
  };
}

/** Hands a call to the Support workflow, once it is known what it spent. */
export function record(fight: Sortie, call: Call): void {
  const { requestId } = nth(fight.grants, call.grant);
  const { by, called, variant, spent } = call;
  fight.supportUsed.push({
    requestId,
    who: by,
    turn: called,
    variant,
    target: aimText(fight.profile, call),
    spent,
  });
}

export function spendsStores({ stores }: Grant): boolean {
  return Object.keys(stores).length > 0;
}

function accept(fight: Sortie, call: Call): void {
  const grant = nth(fight.grants, call.grant);
  if (grant.usesLeft !== null) grant.usesLeft--;
  grant.calledIn = fight.round;
  fight.calls.push(call);
  if (!spendsStores(grant)) record(fight, call);
  report(fight, 'called', call.by, NOBODY, call.arrives);
}

export function placeCall(context: Context, fight: Sortie, unit: Unit, choice: Action): void {
  const call = callOf(context, fight, unit, choice);
  unit.called = true;
  if (call.supportId === 'artillery') doNext(fight, [{ ...job('request', unit.who), call }]);
  else accept(fight, call);
}

export function requestTask(context: Context): Handlers<Sortie>['request'] {
  return checkTask(context, {
    label: 'Call artillery',
    pool: (_, unit, tally) =>
      tally.addAll(unit.profile.stats.charisma).against(ARTILLERY_DIFFICULTY).mayBoost(),
    apply: (fight, unit, successes, { call }) =>
      call && successes >= ARTILLERY_DIFFICULTY ? accept(fight, call) : report(fight, 'unheard', unit.who),
  });
}
