import { clamp } from '#shared/numbers.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { bringOn, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { ONE_D6 } from '../../../encounter/tally.ts';
import { machineOf, type Machine, type Mounted } from '../../../vehicles/machine.ts';
import { report } from '../../skirmish.ts';
import { exposedTo, MOST_LIGHT_DAMAGE, withSystemDamage } from '../gear-damage.ts';
import { gearOf } from './enlist.ts';
import { damageRoll, fighterOf, resistRoll, weaponOf } from './rolls.ts';
import {
  CRITICAL,
  DEAD,
  DYING,
  type Context,
  type DamageTask,
  type Fighter,
  type Hit,
  type SegmentsFight,
} from './state.ts';
import { severityOf, woundAfter } from './tables.ts';

const SYSTEM_HIT = 2;
const WRECKED = 3;

/** A single shot at short range that nobody dodged. */
export function plainHit(by: number, weapon: number): Hit {
  return { by, weapon, bursts: 0, band: 0, falloff: 0, arc: 0, ducked: false, crew: false };
}

export function strike(fight: SegmentsFight, hit: Hit, target: number): void {
  fight.agenda.push({ kind: 'damage', who: hit.by, hit, target });
}

/** Puts a fighter on a level of the ladder, up or down. */
export function setWound(fight: SegmentsFight, fighter: Fighter, wound: number): void {
  const before = fighter.wound;
  if (wound === before) return;
  fighter.wound = wound;
  fighter.hurt ||= wound > before;
  fighter.roundsDying = 0;
  if (wound >= CRITICAL) setStatus(fight, fighter, wound === DEAD ? 'dead' : 'down');
  else if (before >= CRITICAL && !fighter.wrecked) bringOn(fight, fighter);
}

/** A tie injures a person unless a house rule says otherwise. */
export function personalSeverity(
  { ruleset }: Pick<Context, 'ruleset'>,
  damage: number,
  resistance: number,
): number {
  return damage === resistance && ruleset.switches.damageTie === 'stunned'
    ? 0
    : severityOf(damage, resistance);
}

function hurtPerson(fight: SegmentsFight, fighter: Fighter, severity: number, cannotKill: boolean): void {
  const wound = woundAfter(fighter.wound, severity, cannotKill);
  if (severity === 0) fighter.stunned = fighter.prone = true;
  report(fight, severity === 0 ? 'stunned' : 'wound', fighter.who, NOBODY, Math.min(wound, DYING));
  setWound(fight, fighter, wound);
}

function hurtGear(fight: SegmentsFight, fighter: Fighter, severity: number, hit: Hit): void {
  const { who } = fighter;
  if (severity === 0) return report(fight, 'glances', who);
  fighter.hurt = fighter.stunned = true;
  if (severity === WRECKED) {
    fighter.wrecked = true;
    report(fight, 'wrecked', who);
    setStatus(fight, fighter, 'down');
    return strike(fight, { ...hit, crew: true }, who);
  }
  fighter.dents = Math.min(MOST_LIGHT_DAMAGE, fighter.dents + 1);
  report(fight, 'dented', who, NOBODY, fighter.dents);
  if (severity === SYSTEM_HIT) fight.agenda.push({ kind: 'system', who });
}

function machineFor({ ruleset }: Context, { profile }: Fighter): Machine {
  if (!profile.vehicle) throw new RangeError('Only a Gear has systems.');
  return machineOf(ruleset.content, profile.vehicle);
}

/** A weapon that is destroyed hits its own Gear. */
function breakSystem(
  fight: SegmentsFight,
  fighter: Fighter,
  machine: Machine,
  face: number,
  victim: Mounted | undefined,
): void {
  const { who, profile } = fighter;
  const { gear, vehicle } = gearOf(withSystemDamage(machine, face, victim).machine);
  fighter.profile = { ...profile, gear, vehicle };
  if (victim) fight.events.push({ kind: 'destroyed', who, mountId: victim.id });
  else report(fight, 'system', who, NOBODY, face);
  const weapon = profile.weapons.findIndex(({ mountId }) => mountId === victim?.id);
  if (weapon < 0) return;
  fighter.lost[weapon] = true;
  strike(fight, plainHit(who, weapon), who);
}

function isBeyondHarm({ status, wrecked }: Fighter, hit: Hit): boolean {
  return status === 'dead' || status === 'removed' || (wrecked && !hit.crew);
}

export function damageTasks(context: Context): Handlers<SegmentsFight, DamageTask> {
  return {
    damage: {
      type: 'roll',
      skip: (fight, { target, hit }) => isBeyondHarm(nth(fight.figures, target), hit),
      pool: (fight, { hit, target }, tally) =>
        damageRoll(context, weaponOf(fight, hit), hit, nth(fight.figures, target), tally),
      apply(fight, { hit, target }, { score }) {
        if (score > 0) fight.agenda.push({ kind: 'resist', who: target, hit, damage: score });
        else report(fight, 'glances', target);
      },
    },
    resist: {
      type: 'roll',
      skip: (fight, task) => isBeyondHarm(fighterOf(fight, task), task.hit),
      pool: (fight, task, tally) =>
        resistRoll(context, weaponOf(fight, task.hit), task.hit, fighterOf(fight, task), tally),
      apply(fight, task, { score }) {
        const { hit, damage } = task;
        const fighter = fighterOf(fight, task);
        if (fighter.profile.gear && !hit.crew) hurtGear(fight, fighter, severityOf(damage, score), hit);
        else
          hurtPerson(
            fight,
            fighter,
            personalSeverity(context, damage, score),
            weaponOf(fight, hit).cannotKill,
          );
      },
    },
    system: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('System damage', ONE_D6),
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        const machine = machineFor(context, fighter);
        const face = clamp(score, 1, 6);
        const exposed = exposedTo(machine, face);
        if (exposed.length > 1) fight.agenda.push({ kind: 'victim', who: task.who, face });
        else breakSystem(fight, fighter, machine, face, exposed[0]);
      },
    },
    victim: {
      type: 'roll',
      pool(fight, task, tally) {
        const { length } = exposedTo(machineFor(context, fighterOf(fight, task)), task.face);
        tally.start('Which one is lost', tableDiceMechanic(`1d${Math.max(2, length)}`));
      },
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        const machine = machineFor(context, fighter);
        const exposed = exposedTo(machine, task.face);
        breakSystem(fight, fighter, machine, task.face, exposed[score - 1] ?? exposed[0]);
      },
    },
  };
}
