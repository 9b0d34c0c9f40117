import { formatPips, PIPS_PER_DIE } from '#shared/dice/code.ts';
import { rollDie, type Random } from '../../random.ts';
import { ratingOf, systemsOf, weaponsOf, type Machine, type Mounted } from '../../vehicles/machine.ts';
import type { DamageTrack, Hit } from '../../vehicles/vehicle-rules.ts';
import { hitsToFail, weaponStats } from './gear.ts';

export const MOST_LIGHT_DAMAGE = 20;

export function gearTracks(machine: Machine): DamageTrack[] {
  const topSpeed = Math.max(...['walk', 'ground', 'hover'].map((id) => ratingOf(machine, id)));
  const array = (id: 'sensors' | 'comm', name: string, effect: string): DamageTrack => {
    const most = hitsToFail(machine, id);
    return { id, name, effect: most > 1 ? `The backup takes one hit; then ${effect}` : effect, most };
  };
  return [
    { id: 'light', name: 'Light damage', effect: '−1D on every action, each.', most: MOST_LIGHT_DAMAGE },
    { id: 'engine', name: 'Engine', effect: '−1D Speed, each.', most: Math.ceil(topSpeed / PIPS_PER_DIE) },
    { id: 'actuators', name: 'Actuators', effect: 'Maneuver 0D.', most: 1 },
    array('sensors', 'Sensor sphere', 'Sensors 0D, 1 km.'),
    array('comm', 'Comm array', 'Comm 0D, 5 km.'),
  ];
}

function withStep(machine: Machine, trackId: string): Machine {
  const most = gearTracks(machine).find(({ id }) => id === trackId)?.most ?? 0;
  return {
    ...machine,
    damage: { ...machine.damage, [trackId]: Math.min(most, (machine.damage[trackId] ?? 0) + 1) },
  };
}

/** What a 5 (a weapon) or a 6 (an auxiliary system) on the system table can knock out. A flaw cannot be lost. */
export function exposedTo(machine: Machine, face: number): Mounted[] {
  const mounts = face === 5 ? weaponsOf(machine) : face === 6 ? systemsOf(machine) : [];
  return mounts.filter(({ lost, fitting }) => !lost && fitting.stats.effect !== 'flaw');
}

/**
 * One roll on the system damage table. On a 5 or 6, `victim` is the one of `exposedTo` that is lost, and a
 * lost weapon then hits its own Gear, which is for the caller to roll.
 */
export function withSystemDamage(
  machine: Machine,
  face: number,
  victim: Mounted | undefined,
): { machine: Machine; text: string } {
  const track = gearTracks(machine)[face];
  if (track) {
    const damaged = withStep(machine, track.id);
    const backedUp = track.id !== 'engine' && (damaged.damage[track.id] ?? 0) < track.most;
    return { machine: damaged, text: `${track.name} hit${backedUp ? ', and the backup takes over' : ''}` };
  }
  if (!victim) return { machine, text: `No ${face === 5 ? 'weapon' : 'system'} left to lose` };
  const mounts = machine.mounts.map((mount) => (mount.id === victim.id ? { ...mount, lost: true } : mount));
  const backfire =
    face === 5 ? `, and hits its own vehicle for ${formatPips(weaponStats(victim.fitting).damage)}` : '';
  return { machine: { ...machine, mounts }, text: `${victim.fitting.name} destroyed${backfire}` };
}

export const gearHits: Hit[] = [
  {
    id: 'light',
    name: 'Light hit',
    apply: (machine) => ({ machine: withStep(machine, 'light'), text: 'Light damage, −1D' }),
  },
  {
    id: 'heavy',
    name: 'Heavy hit: roll a system',
    apply(machine: Machine, random: Random): ReturnType<Hit['apply']> {
      const face = rollDie(random, 6);
      const exposed = exposedTo(machine, face);
      const hit = withSystemDamage(
        withStep(machine, 'light'),
        face,
        exposed[rollDie(random, exposed.length) - 1],
      );
      return { ...hit, text: `Light damage, −1D. System roll ${face}: ${hit.text}` };
    },
  },
];
