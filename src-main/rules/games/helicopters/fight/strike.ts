import { report } from '../../../d6/skirmish.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, nth, NOBODY, sideOf } from '../../../encounter/fight.ts';
import { checkTask } from './checks.ts';
import { reveal } from './detection.ts';
import { loseHitPoints } from './harm.ts';
import {
  addDefence,
  addPointDefence,
  airPenalty,
  armourAgainst,
  damageDice,
  interceptions,
  leastPenalty,
  missilesDestroyed,
  targetOf,
} from './hits.ts';
import {
  isOut,
  job,
  unitAt,
  type Context,
  type Job,
  type Shot,
  type Sortie,
  type Strike,
  type Unit,
} from './state.ts';

/** Armour comes off each of a laser's d10s, so against this much none is worth rolling. */
const LASER_PROOF_ARMOUR = 10;

const ONE_D10 = tableDiceMechanic('1d10');

export function strikeJob(strike: Strike): Job {
  return { ...job('strike', strike.by), strike };
}

function underWay({ strike }: Sortie): Strike {
  if (!strike) throw new RangeError('No attack is being resolved.');
  return strike;
}

/** For the tasks whose `amount` is one of the strike's shots. */
function shotFor(fight: Sortie, { amount }: Job): Shot {
  return nth(underWay(fight).shots, amount);
}

function marginOn(strike: Strike, shot: Shot, victim: Unit): number {
  const at = strike.victims.indexOf(victim.who);
  const defence = nth(strike.defences, at);
  if (defence < 0 || (at > 0 && !shot.burst && !strike.blanket)) return 0;
  return strike.score - defence - (strike.kind === 'fire' ? airPenalty(shot, victim) : 0);
}

/** The players' side rolls last, so that they know the number before they spend fate on it. */
function begin(fight: Sortie, { strike }: Job): void {
  if (!strike) return;
  fight.strike = strike;
  const target = targetOf(fight, strike);
  const defences = strike.victims.map((who) => job('defend', who));
  const tasks = sideOf(fight, target).players
    ? [job('attack', strike.by), ...defences]
    : [...defences, job('attack', strike.by)];
  for (const shot of strike.shots) {
    if (target.profile.kind === 'infantry')
      target.suppression = Math.max(target.suppression, shot.suppression);
    tasks.push(job('deliver', strike.by, NOBODY, strike.shots.indexOf(shot)));
  }
  doNext(fight, tasks);
}

/** A volley that misses is wasted whole, so point defence is rolled only against one that would hit. */
function deliver(context: Context, fight: Sortie, task: Job): void {
  const strike = underWay(fight);
  const shot = shotFor(fight, task);
  const hit = strike.victims
    .map((who) => unitAt(fight, who))
    .filter((victim) => victim.status === 'active' && marginOn(strike, shot, victim) > 0);
  const target = targetOf(fight, strike);
  const told = task.amount > 0 && marginOn(strike, nth(strike.shots, task.amount - 1), target) < 1;
  if (target.status === 'active' && hit[0] !== target && !told)
    report(fight, 'missed', target.who, strike.by);
  if (hit.length === 0) return;
  const tasks: Job[] = [];
  for (const unit of shot.missile ? fight.figures : []) {
    const rolls = interceptions(fight, unit, strike, shot.missile?.highSpeed === true);
    if (rolls > 0) tasks.push(job('intercept', unit.who, rolls, task.amount));
  }
  const contested = tasks.length > 0;
  if (contested && context.rollsMissileValue)
    tasks.unshift(job('countermeasures', strike.by, NOBODY, task.amount));
  for (const victim of hit) {
    const margin = marginOn(strike, shot, victim);
    report(fight, contested ? 'onTarget' : 'hit', victim.who, strike.by, margin);
    if (strike.kind !== 'laser') tasks.push(job('damage', strike.by, victim.who, task.amount));
    else if (victim.profile.armour >= LASER_PROOF_ARMOUR) loseHitPoints(fight, victim, 0);
    else tasks.push(job('burn', strike.by, victim.who, margin));
    if (strike.kind !== 'sead') continue;
    victim.radarLost = true;
    reveal(fight, victim);
    report(fight, 'blinded', victim.who);
  }
  doNext(fight, tasks);
}

function victimIsOut(fight: Sortie, { other }: Job): boolean {
  return unitAt(fight, other).status !== 'active';
}

type StrikeTask =
  'strike' | 'attack' | 'defend' | 'deliver' | 'countermeasures' | 'intercept' | 'damage' | 'burn';

export function strikeTasks(context: Context): Pick<Handlers<Sortie>, StrikeTask> {
  return {
    strike: {
      type: 'rule',
      skip: (fight, { strike }) => !strike?.victims.some((who) => unitAt(fight, who).status === 'active'),
      apply: begin,
    },
    attack: checkTask(context, {
      label: 'Attack',
      // Support arrives whatever has become of its caller.
      skip: () => false,
      pool(fight, _, tally) {
        const strike = underWay(fight);
        const defence = nth(strike.defences, 0);
        tally.label = strike.label;
        tally.addAll(strike.pool).mayBoost();
        if (defence >= 0) tally.against(defence + leastPenalty(strike, targetOf(fight, strike)) + 1);
      },
      worthFate: (fight, unit) => sideOf(fight, unit).tactic === 'aggressive',
      apply(fight, _, successes) {
        underWay(fight).score = successes;
      },
    }),
    defend: checkTask(context, {
      label: 'Defence',
      pool(fight, unit, tally) {
        const strike = underWay(fight);
        if (strike.unseen) tally.label = 'Defence, caught unawares';
        addDefence(fight, unit, strike, tally).mayBoost();
        if (strike.score >= 0) tally.against(Math.max(0, strike.score - leastPenalty(strike, unit)));
      },
      worthFate: (fight, unit) =>
        underWay(fight).shots.some((shot) => damageDice(shot, unit, 2, 1) >= unit.hp),
      apply(fight, unit, successes) {
        const { defences, victims } = underWay(fight);
        defences[victims.indexOf(unit.who)] = successes;
      },
    }),
    deliver: { type: 'rule', apply: (fight, task) => deliver(context, fight, task) },
    countermeasures: checkTask(context, {
      label: 'Countermeasures',
      skip: () => false,
      pool: (fight, unit, tally, task) =>
        tally
          .add('Wits', unit.profile.wits)
          .add('Countermeasures', shotFor(fight, task).missile?.countermeasures ?? 0),
      apply(fight, _, successes, task) {
        const { missile } = shotFor(fight, task);
        if (missile) missile.value = Math.max(1, successes);
      },
    }),
    // `other` is how many rolls the unit has left.
    intercept: checkTask(context, {
      label: 'Point defence',
      routine: true,
      skip: (fight, task) => isOut(fight, task) || shotFor(fight, task).count === 0,
      pool: (fight, unit, tally, task) =>
        addPointDefence(unit, tally).against(Math.max(1, shotFor(fight, task).missile?.value ?? 0) + 1),
      apply(fight, unit, successes, task) {
        const shot = shotFor(fight, task);
        const destroyed = Math.min(shot.count, missilesDestroyed(successes, shot.missile?.value ?? 0));
        shot.count -= destroyed;
        if (destroyed > 0)
          report(fight, shot.count > 0 ? 'intercepted' : 'interceptedAll', unit.who, NOBODY, destroyed);
        if (task.other > 1) fight.agenda.push(job('intercept', unit.who, task.other - 1, task.amount));
      },
    }),
    damage: {
      type: 'roll',
      routine: context.damage !== context.check,
      skip: (fight, task) => victimIsOut(fight, task) || shotFor(fight, task).count === 0,
      pool(fight, task, tally) {
        const shot = shotFor(fight, task);
        const victim = unitAt(fight, task.other);
        const margin = marginOn(underWay(fight), shot, victim);
        tally
          .start('Damage', context.damage)
          .add(shot.name || 'Weapon', shot.damage)
          .add('Margin', margin)
          .add('Armour', -armourAgainst(shot, victim));
        if (shot.count > 1)
          tally.add('Rest of the volley', damageDice(shot, victim, margin, shot.count) - tally.dice);
      },
      apply: (fight, { other }, { score }) => loseHitPoints(fight, unitAt(fight, other), score),
    },
    // `amount` is the points of margin still to roll for.
    burn: {
      type: 'roll',
      skip: victimIsOut,
      pool: (fight, { other }, tally) =>
        tally.start('Laser', ONE_D10).add('Armour', 0, -unitAt(fight, other).profile.armour),
      apply(fight, { who, other, amount }, { score }) {
        if (amount > 1) fight.agenda.push(job('burn', who, other, amount - 1));
        loseHitPoints(fight, unitAt(fight, other), score);
      },
    },
  };
}
