import type { Turn } from '#shared/fight.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { judgeByGoals } from '../../../encounter/goals.ts';
import { approach, chooseTarget, distance, nearestThreat, report, retreat } from '../../skirmish.ts';
import { burstsOf, isReady, resolveAttack } from './attack.ts';
import { setWound } from './damage.ts';
import { declare } from './declare.ts';
import { refill } from './planning.ts';
import {
  actionRoll,
  addRating,
  attackRoll,
  canAct,
  cannotAct,
  difficultyOf,
  fighterOf,
  hovers,
  scaleOf,
  speedOf,
  strideOf,
} from './rolls.ts';
import {
  ARMS_REACH,
  DEAD,
  DYING,
  type Action,
  type Context,
  type Fighter,
  type RoundTask,
  type SegmentsFight,
} from './state.ts';
import { isSensing, sensingRoll, transmit } from './warfare.ts';

const SEGMENT = { kind: 'segment', who: NOBODY } as const;
const RESOLVE = { kind: 'resolve', who: NOBODY } as const;
const TWO_D6 = tableDiceMechanic('2d6');
const AREA_METRES = 50;
/** An action that nothing clashes with needs no roll, and happens first. */
const UNOPPOSED = 10_001;

export function beginRound(fight: SegmentsFight): void {
  const { figures, agenda } = fight;
  fight.segment = -1;
  if (fight.round > 1 && !fight.holdingGround) report(fight, 'new-area', NOBODY);
  agenda.push(SEGMENT);
  for (let who = figures.length - 1; who >= 0; who--) {
    const fighter = nth(figures, who);
    fighter.stunned = fighter.pending = false;
    fighter.reactions = 0;
    if (fighter.plan.length > 0) fighter.plan = [];
    if (fighter.status === 'active') agenda.push({ kind: 'declare', who });
    else if (fighter.status === 'down' && fighter.wound === DYING) agenda.push({ kind: 'dying', who });
  }
}

function actionOf({ segment }: SegmentsFight, { plan }: Fighter): Action | undefined {
  return segment < 0 ? undefined : plan[segment];
}

function isMove(action: Action | undefined): boolean {
  return action?.action === 'close' || action?.action === 'flee';
}

/** An action clashes with an attack on whoever makes it, and a chase with the flight that it follows. */
function clashes(fight: SegmentsFight, fighter: Fighter, action: Action): boolean {
  if (action.action === 'close' && actionOf(fight, nth(fight.figures, action.target))?.action === 'flee')
    return true;
  return fight.figures.some((other) => {
    const theirs = other.pending ? actionOf(fight, other) : undefined;
    return (
      (theirs?.action === 'attack' || (theirs?.action === 'close' && action.action === 'flee')) &&
      theirs.target === fighter.who
    );
  });
}

/** An attack on someone who has fallen in an earlier segment goes to the nearest enemy instead. */
function prepare(fight: SegmentsFight, fighter: Fighter, action: Action): boolean {
  if (action.action !== 'attack') return true;
  if (!isReady(fighter, action.weapon)) {
    report(fight, 'empty', fighter.who);
    return false;
  }
  if (nth(fight.figures, action.target).status === 'active') return true;
  const target = chooseTarget(fight, fighter, null);
  if (target) fighter.plan[fight.segment] = { ...action, target: target.who };
  return target !== null;
}

function beginSegment(fight: SegmentsFight): void {
  const { figures, agenda } = fight;
  const segment = ++fight.segment;
  if (!figures.some((fighter) => canAct(fighter) && fighter.plan.length > segment)) return;
  if (segment > 0) report(fight, 'segment', NOBODY, NOBODY, segment + 1);
  for (const fighter of figures) {
    const action = fighter.plan[segment];
    fighter.pending = action !== undefined && canAct(fighter) && prepare(fight, fighter, action);
    fighter.priority = UNOPPOSED;
  }
  agenda.push(SEGMENT, RESOLVE);
  for (let who = figures.length - 1; who >= 0; who--) {
    const fighter = nth(figures, who);
    const action = fighter.plan[segment];
    if (!fighter.pending || !action) continue;
    if (action.action === 'attack' || isSensing(action) || clashes(fight, fighter, action))
      agenda.push({ kind: 'priority', who });
  }
}

/** The highest roll acts first. Equal rolls act together, so none of them can stop another. */
function resolveNext(fight: SegmentsFight): void {
  const { figures, agenda } = fight;
  if (judgeByGoals(fight)) return void agenda.push(RESOLVE);
  let highest = -Infinity;
  for (const fighter of figures) {
    fighter.pending &&= canAct(fighter);
    if (fighter.pending && fighter.priority > highest) highest = fighter.priority;
  }
  if (highest === -Infinity) return;
  agenda.push(RESOLVE);
  for (let who = figures.length - 1; who >= 0; who--) {
    const fighter = nth(figures, who);
    if (!fighter.pending || fighter.priority !== highest) continue;
    fighter.pending = false;
    agenda.push({ kind: 'act', who });
  }
}

function move(fight: SegmentsFight, fighter: Fighter, target: Fighter | null): void {
  const { who } = fighter;
  const stride = strideOf(fight, fighter);
  fighter.prone = false;
  fighter.hovering = hovers(fight, fighter);
  if (target) {
    const outrun =
      actionOf(fight, target)?.action === 'flee' && canAct(target) && target.priority >= fighter.priority;
    return outrun
      ? report(fight, 'outrun', who, target.who)
      : report(fight, 'closes', who, target.who, approach(fighter, target, stride));
  }
  retreat(fight, fighter, stride);
  report(fight, 'runs', who, NOBODY, stride);
  const threat = nearestThreat(fight, fighter);
  const clear = !threat || distance(fighter, threat) > ARMS_REACH * scaleOf(fighter);
  if (clear && fighter.ran > AREA_METRES * scaleOf(fighter) && fighter.status === 'active')
    setStatus(fight, fighter, 'fled');
}

function act(fight: SegmentsFight, fighter: Fighter, action: Action): void {
  if (action.action === 'attack') resolveAttack(fight, fighter, action);
  else if (isSensing(action)) transmit(fight, fighter, action);
  else if (isMove(action))
    move(fight, fighter, action.action === 'close' ? nth(fight.figures, action.target) : null);
  else if (action.action === 'reload') fighter.loaded[action.weapon] = refill(fighter, action.weapon);
  else if (action.action === 'cover') fighter.cover = action.cover;
  else if (action.action === 'prone') fighter.prone = !fighter.prone;
}

export function roundTasks(context: Context): Handlers<SegmentsFight, RoundTask> {
  return {
    declare: declare(context),
    segment: { type: 'rule', apply: beginSegment },
    priority: {
      type: 'roll',
      skip: cannotAct,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        const action = actionOf(fight, fighter);
        if (isSensing(action)) return sensingRoll(context, fighter, action, tally);
        if (action?.action !== 'attack') {
          actionRoll(context, fighter, fighter.profile.quickness, tally, 'Priority', 0, isMove(action));
          return addRating(tally, 'Speed', speedOf(fight, fighter));
        }
        const weapon = nth(fighter.profile.weapons, action.weapon);
        const target = nth(fight.figures, action.target);
        attackRoll(context, fighter, weapon, target, burstsOf(fighter, action.weapon, action.bursts), tally);
        tally.difficulty = difficultyOf(fight, fighter, weapon, target, action.extra);
        return tally;
      },
      apply(fight, task, { score }) {
        fighterOf(fight, task).priority = score;
      },
    },
    resolve: { type: 'rule', apply: resolveNext },
    act: {
      type: 'rule',
      apply(fight, task) {
        const fighter = fighterOf(fight, task);
        const action = actionOf(fight, fighter);
        if (action && fighter.status !== 'removed') act(fight, fighter, action);
      },
    },
    dying: {
      type: 'roll',
      skip(fight, task) {
        const { wound, status } = fighterOf(fight, task);
        return wound !== DYING || status === 'dead' || status === 'removed';
      },
      pool: (fight, task, tally) =>
        tally.start('Clinging to life', TWO_D6).against(fighterOf(fight, task).roundsDying + 2),
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        if (score <= ++fighter.roundsDying) setWound(fight, fighter, DEAD);
      },
    },
  };
}

/** Before the rolls, everyone who can act. After them, this segment by priority and then the later ones. */
export function turnOrder({ figures, segment }: SegmentsFight): Turn[] {
  const able = figures.filter(canAct);
  if (segment < 0) {
    const turns = able.map(({ who, plan }) => ({ who, note: plan.length > 0 ? 'declared' : '' }));
    return [...turns.filter(({ note }) => !note), ...turns.filter(({ note }) => note)];
  }
  const now = able.filter(({ pending }) => pending).sort((a, b) => b.priority - a.priority);
  const later = able
    .flatMap(({ who, plan }) => plan.map((_, at) => ({ who, at })).slice(segment + 1))
    .sort((a, b) => a.at - b.at);
  return [...now.map(({ who }) => ({ who, at: segment })), ...later].map(({ who, at }) => ({
    who,
    note: `segment ${at + 1}`,
  }));
}
