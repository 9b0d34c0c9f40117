import type { Modifier } from '#shared/dice/pool.ts';
import { report } from '../../../../d6/skirmish.ts';
import { tableDiceMechanic } from '../../../../dice/table-dice.ts';
import type { Handlers } from '../../../../encounter/fight-rules.ts';
import { areEnemies, doNext, enemiesOf, nth, NOBODY } from '../../../../encounter/fight.ts';
import { dice } from '../../../../plain-stats/stats.ts';
import { weaponSchema, type Weapon } from '../../weapons.ts';
import { addElectronics, bestAboard, checkTask, diceIn, sensorsOf } from '../checks.ts';
import { concealments, isLurking, reveal } from '../detection.ts';
import { around } from '../grid.ts';
import { loseHitPoints } from '../harm.ts';
import { mayHarm, newStrike, shotOf } from '../shots.ts';
import { isGroundVehicle, isOut, isSam, job, unitAt } from '../state.ts';
import type { Call, Context, Job, Sortie, Strike, Unit } from '../state.ts';
import { strikeJob } from '../strike.ts';
import { callFor } from './aiming.ts';
import { record, spendsStores } from './calls.ts';
import { friendsWatching, hasUav, marksOf } from './munitions.ts';

const V2AV = weaponSchema.parse({ damage: 10, ap: 5, countermeasures: 3, keywords: ['missile'] });
const SU_CHE = weaponSchema.parse({ damage: 10 });
const SEAD = weaponSchema.parse({ damage: 8 });
const LASER = weaponSchema.parse({ damage: 0 });
const THREE_D10 = tableDiceMechanic('3d10');
const UAV_DICE = 8;
/** What a SAM must roll to down a UAV: one more than its six dice of defence average. */
const UAV_DIFFICULTY = 4;
const FLECHETTE_DIFFICULTY = 11;
const BEAM_DIFFICULTY = 12;
const BEAM_PROOF_ARMOUR = 10;
const FLECHETTE_PREY = ['infantry', 'soft vehicles', 'helicopters'];
const FOR_GOOD = 1000;

function caught(fight: Sortie, call: Call): Unit[] {
  const caller = unitAt(fight, call.by);
  return fight.figures.filter((unit) => call.squares.includes(unit.at) && mayHarm(fight, caller, unit));
}

/** One roll against everyone there. */
function blanket(
  fight: Sortie,
  call: Call,
  weapon: Weapon,
  pool: Modifier[],
  victims: Unit[],
  kind: Strike['kind'] = 'fire',
): Job[] {
  if (victims.length === 0) return [];
  const caller = unitAt(fight, call.by);
  const shots = [shotOf(weapon, nth(weapon.warheads, 0), caller.profile.wits, NOBODY, 1)];
  return [
    strikeJob({ ...newStrike(caller, call.name, pool, victims, shots), from: call.aim, blanket: true, kind }),
  ];
}

/** The best designation to be had: a VTOL's that can see the square, or a UAV's. */
function designation(fight: Sortie, call: Call): Modifier[] | undefined {
  const pools = friendsWatching(fight, unitAt(fight, call.by), call.aim)
    .filter(({ profile }) => profile.airborne)
    .map((unit) => [...bestAboard(unit, 'perception'), dice('Sensors', sensorsOf(unit))]);
  if (hasUav(fight)) pools.push([dice('UAV', UAV_DICE)]);
  return pools.sort((a, b) => diceIn(b) - diceIn(a))[0];
}

function lurkersUnder(fight: Sortie, { by, aim }: Call): Unit[] {
  return fight.figures.filter((unit) => unit.at === aim && isLurking(fight, unitAt(fight, by), unit));
}

function effectsOf(fight: Sortie, call: Call, index: number): Job[] {
  const caller = unitAt(fight, call.by);
  const charisma = (bonus: number): Modifier[] => [...caller.profile.stats.charisma, dice(call.name, bonus)];
  const aim = (target = NOBODY): Job => job('aim', call.by, target, index);
  const there = caught(fight, call);
  switch (call.supportId === 'artillery' ? call.variant : call.supportId) {
    case 'uav':
      return [...concealments(fight, lurkersUnder(fight, call)), job('scan', call.by, NOBODY, index), aim()];
    case 'v2av': {
      const pool = designation(fight, call);
      const vehicles = there.filter((unit) => isGroundVehicle(unit) && areEnemies(fight, caller, unit));
      if (!pool) report(fight, 'undesignated', call.by);
      return pool ? vehicles.flatMap((unit) => blanket(fight, call, V2AV, pool, [unit])) : [];
    }
    case 'abif':
      return there
        .filter(({ profile }) => FLECHETTE_PREY.includes(profile.kind))
        .map(({ who }) => job('endure', who, call.by, FLECHETTE_DIFFICULTY));
    case 'su-che':
      return blanket(fight, call, SU_CHE, charisma(4), there);
    case 'cas':
      return marksOf(fight, call).map(({ who }) => aim(who));
    case 'interdictor':
      return [aim(), aim()];
    case 'sead':
      return blanket(fight, call, SEAD, charisma(6), enemiesOf(fight, caller).filter(isSam), 'sead');
    case 'kinetic':
      return [aim(), aim(), aim()];
    case 'particle-beam':
      return [
        ...there.map(({ who }) => job('endure', who, call.by, BEAM_DIFFICULTY)),
        job('pulse', call.by, NOBODY, index),
      ];
    case 'laser':
      return blanket(fight, call, LASER, charisma(6), there, 'laser');
    default:
      return [];
  }
}

/** Calls land one at a time at the end of the round. `amount` is how far down the list it has got. */
function arrive(fight: Sortie, { amount }: Job): void {
  const index = fight.calls.findIndex(
    ({ arrives, supportId }, at) => at >= amount && arrives === fight.round && supportId !== 'jammer',
  );
  const call = fight.calls[index];
  if (!call) return;
  fight.events.push({ kind: 'arrives', name: call.name, square: call.aim });
  doNext(fight, [
    ...effectsOf(fight, call, index),
    job('settle', call.by, NOBODY, index),
    job('arrive', NOBODY, NOBODY, index + 1),
  ]);
}

/** Military electronics are back after the next round. Civilian ones never are. */
function pulse(fight: Sortie, task: Job): void {
  const squares = around(fight.profile, callFor(fight, task).aim, 1);
  for (const unit of fight.figures) {
    if (!squares.includes(unit.at) || !mayHarm(fight, unitAt(fight, task.who), unit)) continue;
    unit.blackedOutThrough = unit.profile.civilian ? FOR_GOOD : fight.round + 1;
    report(fight, unit.profile.civilian ? 'burntOut' : 'blackedOut', unit.who);
  }
}

function samArm(unit: Unit): number {
  return unit.profile.arms.findIndex(
    ({ antiAir, missile }, arm) => antiAir && missile && unit.rounds[arm] !== 0,
  );
}

type ArrivalTask = 'arrive' | 'settle' | 'scan' | 'hunt' | 'endure' | 'irradiate' | 'pulse';

export function arrivalTasks(context: Context): Pick<Handlers<Sortie>, ArrivalTask> {
  return {
    arrive: { type: 'rule', apply: arrive },
    settle: {
      type: 'rule',
      apply(fight, task) {
        const call = callFor(fight, task);
        if (spendsStores(nth(fight.grants, call.grant))) record(fight, call);
      },
    },
    scan: checkTask(context, {
      label: 'UAV scan',
      skip: (fight, task) => lurkersUnder(fight, callFor(fight, task)).length === 0,
      pool: (_fight, _unit, tally) => tally.add('UAV', UAV_DICE),
      apply(fight, _, successes, task) {
        for (const unit of lurkersUnder(fight, callFor(fight, task)))
          if (successes > unit.concealment) reveal(fight, unit);
      },
    }),
    hunt: checkTask(context, {
      label: 'Attack on the UAV',
      skip(fight, task) {
        const unit = unitAt(fight, task.who);
        const { shotDown } = nth(fight.grants, callFor(fight, task).grant);
        return isOut(fight, task) || shotDown || unit.radarLost || samArm(unit) < 0;
      },
      pool: (_, unit, tally) =>
        tally.addAll(nth(unit.profile.arms, samArm(unit)).pool).against(UAV_DIFFICULTY),
      apply(fight, unit, successes, task) {
        const arm = samArm(unit);
        if (nth(unit.rounds, arm) > 0) unit.rounds[arm] = nth(unit.rounds, arm) - 1;
        unit.shots++;
        unit.emitting = true;
        reveal(fight, unit);
        if (successes < UAV_DIFFICULTY) return;
        nth(fight.grants, callFor(fight, task).grant).shotDown = true;
        report(fight, 'uavDown', unit.who);
      },
    }),
    // Pass or die. `amount` is the difficulty, and `other` the caller.
    endure: checkTask(context, {
      label: 'Defence',
      pool: (fight, unit, tally, { amount }) =>
        addElectronics(fight, unit, tally.addAll(unit.profile.stats.wits)).against(amount).mayBoost(),
      worthFate: () => true,
      apply(fight, unit, successes, { other, amount }) {
        if (successes >= amount) loseHitPoints(fight, unit, 0);
        else if (amount === BEAM_DIFFICULTY && unit.profile.armour >= BEAM_PROOF_ARMOUR)
          doNext(fight, [job('irradiate', other, unit.who)]);
        else loseHitPoints(fight, unit, unit.hp);
      },
    }),
    irradiate: {
      type: 'roll',
      skip: (fight, { other }) => unitAt(fight, other).status !== 'active',
      pool: (_fight, _task, tally) => tally.start('Particle beam', THREE_D10),
      apply: (fight, { other }, { score }) => loseHitPoints(fight, unitAt(fight, other), score),
    },
    pulse: { type: 'rule', apply: pulse },
  };
}
