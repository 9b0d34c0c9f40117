import type { Option, Preview } from '#shared/fight.ts';
import { report } from '../../../d6/skirmish.ts';
import { flagField } from '../../../encounter/fields.ts';
import type { ChoiceHandler, Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, enemiesOf, NOBODY, setStatus } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import { opposed } from '../../../odds/chances.ts';
import { bestAboard, checkTask, diceIn, favourOf, sensorsOf, stealthOf } from './checks.ts';
import { concealingDice, reveal } from './detection.ts';
import { disembark, troopsAboard } from './enlist.ts';
import { fire } from './firing.ts';
import { distance, inSight, nearestEdge, TERRAIN } from './grid.ts';
import { destinations, squareField, reachOf, targetField } from './places.ts';
import { oddsOfDice } from './preview.ts';
import { strikeOf, targetsOf } from './shots.ts';
import { eitherIsOut, isOut, job, unitAt, type Context, type Job, type Sortie, type Unit } from './state.ts';
import { decideMove } from './tactics/movement.ts';
import { bestSalvo } from './tactics/weapons.ts';

export interface Move {
  action: 'stay' | 'move' | 'evasive' | 'gun-run' | 'unmask' | 'designate' | 'land' | 'leave';
  to?: number;
  target?: number;
  /** Looks for no hidden enemies, and so gives Sensor Seeking weapons nothing to find. */
  silent?: boolean;
}

export function canLeave({ profile: grid }: Sortie, unit: Unit): boolean {
  return reachOf(unit) > distance(grid, unit.at, nearestEdge(grid, unit.at));
}

function options(fight: Sortie, unit: Unit): Option[] {
  const { airborne, kind } = unit.profile;
  const grid = fight.profile;
  const squares = destinations(fight, unit);
  const targets = targetsOf(fight, unit);
  const near = targets.filter(({ at }) => squares.includes(at));
  const dry = squares.filter((square) => grid.terrain[square] !== TERRAIN.water);
  const to = (choices = squares): Option['fields'][number] => squareField(fight, 'to', 'To', choices);
  const offered: Option[] = [];
  const offer = (action: Move['action'], label: string, hint: string, ...fields: Option['fields']): void => {
    const silent = flagField(
      'silent',
      'Sensors off',
      false,
      'Detects nothing, and draws no Sensor Seeking fire.',
    );
    const all = action === 'leave' ? [] : [...fields, silent];
    offered.push({ label, hint, choice: { action }, fields: all, deliberate: action !== 'move' });
  };
  offer('stay', airborne ? 'Hover' : 'Stay', 'No move and no manoeuvre.');
  if (squares.length > 1)
    offer(
      'move',
      airborne ? 'Fly' : 'Move',
      kind === 'infantry' ? 'Infantry who move cannot fire.' : 'No manoeuvre.',
      to(squares.slice(1)),
    );
  if (airborne && squares.length > 1)
    offer(
      'evasive',
      'Evasive',
      'Physical + Agility adds to defence. Its own fire is at −2.',
      to(squares.slice(1)),
    );
  if (airborne && near.length > 0)
    offer(
      'gun-run',
      'Gun Run',
      'Physical + Speed adds to attacks. Enemies in the square fire first.',
      targetField(fight, near),
    );
  if (airborne && unit.hidden)
    offer('unmask', 'Unmask', 'Beat the best watcher to use direct fire and stay hidden.', to());
  if (targets.length > 0 && kind !== 'buildings')
    offer(
      'designate',
      'Designate',
      'Perception + Sensors adds to a friend’s attack.',
      to(),
      targetField(fight, targets),
    );
  if (troopsAboard(fight, unit).length > 0 && dry.length > 0)
    offer('land', 'Land troops', 'They act from next round.', to(dry));
  if (canLeave(fight, unit)) offer('leave', 'Leave the map', 'Out of the mission for good.');
  return offered;
}

/** The enemy with the best chance of seeing an aircraft in that square. */
function watcherOf(fight: Sortie, unit: Unit, square: number): Unit | undefined {
  const keenness = (enemy: Unit): number => diceIn(enemy.profile.stats.perception) + sensorsOf(enemy);
  return enemiesOf(fight, unit)
    .filter((enemy) => inSight(fight.profile, enemy.at, square))
    .sort((a, b) => keenness(b) - keenness(a))[0];
}

function addWatch(fight: Sortie, watcher: Unit, hider: Unit, tally: Tally): Tally {
  return tally
    .addAll(watcher.profile.stats.perception)
    .add('Sensors', sensorsOf(watcher))
    .add('Stealth and jamming', -concealingDice(fight, hider));
}

function addUnmask(unit: Unit, tally: Tally): Tally {
  return tally
    .addAll(unit.profile.stats.physical)
    .add('Agility', unit.profile.agility)
    .add('Pop Up Attack', stealthOf(unit));
}

function previewUnmask({ check }: Context, fight: Sortie, unit: Unit, square: number): Preview {
  const watcher = watcherOf(fight, unit, square);
  if (!watcher) return { summary: 'Nobody can see that square', chance: 1, results: [] };
  const own = addUnmask(unit, new Tally()).addAll(unit.boons);
  const { dice } = addWatch(fight, watcher, unit, new Tally());
  return {
    summary: `${check.format(own)} against ${watcher.name}’s ${Math.max(0, dice)}`,
    chance: opposed(oddsOfDice(check, own.dice), oddsOfDice(check, dice)).win,
    results: [],
  };
}

function travel(fight: Sortie, unit: Unit, to: number): void {
  if (to === unit.at) return;
  unit.at = to;
  if (unit.profile.kind === 'infantry') unit.attacks = 0;
}

function manoeuvreJobs(fight: Sortie, unit: Unit, { action, target = NOBODY }: Move): Job[] {
  const { who } = unit;
  if (action === 'evasive') return [job('manoeuvre', who)];
  if (action === 'designate') return [job('designate', who, target)];
  if (action === 'gun-run') {
    const below = enemiesOf(fight, unit).filter(({ at }) => at === unit.at);
    unit.runTarget = target;
    reveal(fight, unit);
    return [job('manoeuvre', who), ...below.map((enemy) => job('returnFire', enemy.who, who))];
  }
  if (action !== 'unmask') return [];
  const watcher = watcherOf(fight, unit, unit.at);
  unit.edge = watcher ? 0 : 1;
  return watcher ? [job('watch', watcher.who, who)] : [];
}

function move(fight: Sortie, unit: Unit, choice: Move): void {
  const { action, target = NOBODY } = choice;
  if (action === 'leave') return setStatus(fight, unit, 'fled');
  const to = action === 'gun-run' ? unitAt(fight, target).at : (choice.to ?? unit.at);
  const pinned = unit.suppression > 0 && to !== unit.at;
  Object.assign(unit, { from: unit.at, declaredIn: fight.round, edge: 0, called: false, fired: [] });
  unit.manoeuvre = action === 'stay' || action === 'move' || action === 'land' ? 'none' : action;
  unit.attacks = unit.profile.airborne ? 2 : 1;
  if (!pinned) travel(fight, unit, to);
  doNext(fight, [
    ...(pinned ? [job('unpin', unit.who, to, unit.suppression)] : []),
    ...manoeuvreJobs(fight, unit, choice),
    job('sweep', unit.who, NOBODY, choice.silent ? 0 : 1),
    job('act', unit.who),
  ]);
  unit.suppression = 0;
  if (action !== 'land') return;
  const troops = troopsAboard(fight, unit).map((troop) => disembark(fight, unit, troop));
  unit.troopsLanded = true;
  report(fight, 'landed', unit.who, NOBODY, troops.length);
}

function moveTask(context: Context): ChoiceHandler<Sortie, Job, Move> {
  return {
    type: 'choice',
    skip: isOut,
    prompt: (fight, { who }) => `${unitAt(fight, who).name}: manoeuvre and move`,
    options: (fight, { who }) => options(fight, unitAt(fight, who)),
    problem: (fight, _, { action, to = 0, target = 0 }) =>
      action === 'designate' && !inSight(fight.profile, to, unitAt(fight, target).at)
        ? `There is no line of sight from there to ${unitAt(fight, target).name}.`
        : null,
    preview: (fight, { who }, { action, to = 0 }) =>
      action === 'unmask' ? previewUnmask(context, fight, unitAt(fight, who), to) : null,
    decide(fight, { who }) {
      const choice = decideMove(fight, who);
      return choice.action === 'move' && choice.to === unitAt(fight, who).at ? { action: 'stay' } : choice;
    },
    apply: (fight, { who }, choice) => move(fight, unitAt(fight, who), choice),
  };
}

type ManoeuvreTask = 'move' | 'unpin' | 'manoeuvre' | 'watch' | 'unmask' | 'designate' | 'returnFire';

export function manoeuvreTasks(context: Context): Pick<Handlers<Sortie>, ManoeuvreTask> {
  return {
    move: moveTask(context),
    // `other` is the square, and `amount` the suppression.
    unpin: checkTask(context, {
      label: 'Move under fire',
      pool: (_, { profile }, tally, { amount }) =>
        tally.addAll(profile.stats.physical).add('Agility', profile.agility).against(amount).mayBoost(),
      apply: (fight, unit, successes, { other, amount }) =>
        successes >= amount ? travel(fight, unit, other) : report(fight, 'pinned', unit.who),
    }),
    manoeuvre: checkTask(context, {
      label: 'Evasive',
      pool(_, { profile, manoeuvre }, tally) {
        tally.addAll(profile.stats.physical).mayBoost();
        if (manoeuvre === 'evasive') tally.add('Agility', profile.agility);
        else tally.add('Speed', profile.speed).label = 'Gun Run';
      },
      apply(_, unit, successes) {
        unit.edge = successes;
      },
    }),
    watch: checkTask(context, {
      label: 'Watch',
      skip: eitherIsOut,
      pool: (fight, watcher, tally, { other }) => addWatch(fight, watcher, unitAt(fight, other), tally),
      apply: (fight, watcher, successes, { other }) =>
        doNext(fight, [job('unmask', other, watcher.who, successes)]),
    }),
    unmask: checkTask(context, {
      label: 'Unmask',
      pool: (_, unit, tally, { amount }) =>
        addUnmask(unit, tally)
          .against(amount + 1)
          .mayBoost(),
      apply(fight, unit, successes, { other, amount }) {
        if (successes > amount) unit.edge = 1;
        else reveal(fight, unit, other);
      },
    }),
    designate: checkTask(context, {
      label: 'Designate',
      skip: (fight, task) =>
        eitherIsOut(fight, task) ||
        !inSight(fight.profile, unitAt(fight, task.who).at, unitAt(fight, task.other).at),
      pool: (fight, unit, tally, { other }) =>
        tally
          .addAll(bestAboard(unit, 'perception'))
          .add('Sensors', sensorsOf(unit))
          .add('Favourite Enemy', favourOf(unit, unitAt(fight, other)))
          .mayBoost(),
      apply(fight, unit, dice, { other }) {
        unitAt(fight, other).designation = { dice, by: unit.who, through: fight.round + 1 };
        report(fight, 'designated', other, unit.who, dice);
      },
    }),
    returnFire: {
      type: 'rule',
      skip: eitherIsOut,
      apply(fight, { who, other }) {
        const [unit, target] = [unitAt(fight, who), unitAt(fight, other)];
        const salvo = bestSalvo(fight, unit, target, (arm) => unit.rounds[arm] !== 0);
        if (!salvo) return;
        report(fight, 'returnsFire', who, other);
        fire(fight, unit, strikeOf(fight, unit, target, [salvo]));
      },
    },
  };
}
