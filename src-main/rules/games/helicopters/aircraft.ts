import { buildSchema, type Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import { flat } from '#shared/dice/pool.ts';
import type { DerivedValue } from '#shared/sheet.ts';
import { counted, dotted } from '#shared/wording.ts';
import { derivedNumber, derivedPool, poolCell } from '../../plain-stats/sheet-lines.ts';
import { dice } from '../../plain-stats/stats.ts';
import { ratingOf, weaponsOf, type Machine, type Mounted } from '../../vehicles/machine.ts';
import { plainVehicles } from '../../vehicles/plain.ts';
import type { Cell, RatingField, Riders, VehicleRules } from '../../vehicles/vehicle-rules.ts';
import { flightWarnings, isDoorGun, posts, reviewDesign, spacesOf } from './aircraft-design.ts';
import { check } from './traits.ts';
import {
  attackPool,
  damagePool,
  describeWarhead,
  warheadNotes,
  weaponNotes,
  weaponSchema,
} from './weapons.ts';

const NAMES = {
  agility: 'Agility',
  speed: 'Speed',
  electronics: 'Combat Electronics',
  sensors: 'Sensors',
  hp: 'Hit Points',
  armour: 'Armour',
};
const fields: RatingField[] = Object.entries({ ...NAMES, spaces: 'Weapon spaces' }).map(([id, name]) => ({
  id,
  name,
  kind: 'number',
}));

/** Each is a pilot's stat plus one of the aircraft's. */
const ROLLS: {
  id: string;
  label: string;
  ratingId: string;
  aid: keyof typeof NAMES;
  flying?: boolean;
  inferred?: string;
}[] = [
  {
    id: 'defence',
    label: 'Defence',
    ratingId: 'wits',
    aid: 'electronics',
    inferred: 'That Wits is the stat is our reading.',
  },
  { id: 'detect', label: 'Detect or Designate', ratingId: 'perception', aid: 'sensors' },
  {
    id: 'hide',
    label: 'Stay hidden',
    ratingId: 'intelligence',
    aid: 'electronics',
    inferred: 'No roll is printed for hiding.',
  },
  { id: 'evade', label: 'Evasive or Break Away', ratingId: 'physical', aid: 'agility', flying: true },
  {
    id: 'unmask',
    label: 'Unmask',
    ratingId: 'physical',
    aid: 'agility',
    flying: true,
    inferred: 'We read the text’s “pilot” as Agility.',
  },
  { id: 'gun-run', label: 'Gun Run', ratingId: 'physical', aid: 'speed', flying: true },
];

/** Rolls against each missile: the system's own, Fast Tracking's, and one for each Anti-Missile weapon. */
export function pointDefenceRolls(machine: Machine): number {
  const antiMissile = weaponsOf(machine).filter(
    ({ fitting, lost }) =>
      !lost && weaponSchema.safeParse(fitting.stats).data?.keywords.includes('anti-missile'),
  );
  return ratingOf(machine, 'pointDefence') + antiMissile.length;
}

/** A stock enemy needs no pilot: it comes with a crew whose every stat is the same. */
export function stockCrew(content: Content, { model }: Machine): Build | null {
  const stat = model.stats.crewStat;
  if (typeof stat !== 'number') return null;
  return buildSchema.parse({
    ratings: Object.fromEntries([...content.ratings.keys()].map((id) => [id, stat])),
  });
}

function crewBuild(content: Content, machine: Machine, { pilot }: Riders): Build | null {
  return pilot ? pilot.person.build : stockCrew(content, machine);
}

function rolls(content: Content, machine: Machine, riders: Riders): DerivedValue[] {
  const build = crewBuild(content, machine, riders);
  if (!build) return [];
  const roll = (label: string, ratingId: string, aid: keyof typeof NAMES) =>
    check(content, build, {
      label,
      ratingId,
      plus: [dice(NAMES[aid], ratingOf(machine, aid))],
      onFoot: false,
    });
  const values = ROLLS.filter(({ flying }) => !flying || machine.model.stats.class).map(
    ({ id, label, ratingId, aid, inferred }) => derivedPool(id, roll(label, ratingId, aid), inferred),
  );
  const times = pointDefenceRolls(machine);
  const label = times > 1 ? `Point defence, ${times} rolls` : 'Point defence';
  return times > 0 ? [...values, derivedPool('point-defence', roll(label, 'wits', 'sensors'))] : values;
}

/** The crew chiefs take the door guns in order. The pilot fires whatever is left. */
function weaponCells(content: Content, machine: Machine, mount: Mounted, riders: Riders): Cell[] {
  const weapon = weaponSchema.safeParse(mount.fitting.stats).data;
  if (!weapon) return [{ text: '' }, { text: '' }, { text: mount.fitting.summary }];
  const doorGuns = weaponsOf(machine).filter(({ fitting }) => isDoorGun(fitting));
  const chief = riders.at('chiefs')[doorGuns.indexOf(mount)];
  const build = chief?.person.build ?? crewBuild(content, machine, riders);
  const shot = { name: mount.fitting.name, weapon, sensors: ratingOf(machine, 'sensors'), onFoot: false };
  return [
    build
      ? { ...poolCell(attackPool(content, build, shot)), rider: chief && { id: chief.id } }
      : { text: '' },
    poolCell(damagePool(shot.name, weapon)),
    { text: dotted([warheadNotes(weapon), weaponNotes(weapon, build), chief?.person.name]) },
  ];
}

export function aircraftRules(content: Content): VehicleRules {
  const plain = plainVehicles(fields);
  return {
    ...plain,
    pilot: { noun: 'Pilot', verb: 'flies' },
    isCrewed: ({ stats }) => 'crewStat' in stats,
    stats(machine) {
      const stats = plain.stats(machine).map((stat) => {
        const lost = stat.id === 'hp' ? (machine.damage.hp ?? 0) : 0;
        if (lost === 0) return stat;
        const left = derivedNumber(
          stat.id,
          stat.name,
          [...stat.modifiers, flat('Damage', -lost)],
          stat.inferred,
        );
        return { ...left, text: `${left.text} of ${stat.text}` };
      });
      const stealth = ratingOf(machine, 'stealth');
      return stealth > 0
        ? [...stats, { ...derivedNumber('stealth', 'Enemy detection', []), text: `−${stealth}` }]
        : stats;
    },
    rolls: (machine, riders) => rolls(content, machine, riders),
    weaponColumns: ['Attack', 'Damage', 'Notes'],
    weaponCells: (machine, mount, riders) => weaponCells(content, machine, mount, riders),
    describe(fitting) {
      const weapon = weaponSchema.safeParse(fitting.stats).data;
      const size = isDoorGun(fitting) ? 'A door mount or 1 space' : counted(spacesOf(fitting), 'space');
      return dotted([
        size,
        weapon && `Damage ${weapon.warheads.map(describeWarhead).join(', ')}`,
        weapon && weaponNotes(weapon, null),
      ]);
    },
    tracks: (machine) => [
      {
        id: 'hp',
        name: 'Hit points lost',
        effect: 'The last one brings it down.',
        most: ratingOf(machine, 'hp'),
        fatal: true,
      },
    ],
    posts,
    review: reviewDesign,
    flightWarnings,
  };
}
