import { z } from 'zod';
import { id, key, name, type Id } from '#shared/fields.ts';
import { clamp } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { ammunitionOf } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { withDice } from '../dice/generator.ts';
import { command, done, type Done } from '../endpoint.ts';
import { logEvent } from '../sessions/sessions.ts';
import { changeMount, mountOf } from './building.ts';
import { saveState } from './damage.ts';
import { repair, replaceVehicle, resupply, setDamage } from './upkeep.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

function logged(file: CampaignFile, vehicleId: Id, label: string): Done<null> {
  logEvent(file, label, vehicleId);
  return done(label);
}

/** What happens to a vehicle in play, and putting it right. */
export const upkeepHandlers = {
  'vehicles/setRounds': command({
    summary: 'Sets the rounds left in a vehicle’s weapon.',
    input: z.strictObject({ id, mountId: id, left: z.int().min(0) }),
    run(file, { id, mountId, left }) {
      const vehicle = vehicles.get(file, id);
      const mount = mountOf(file, vehicle, mountId);
      const full = ammunitionOf(mount)?.full;
      if (full === undefined) throw new Refusal(`${mount.fitting.name} never runs out.`);
      if (left > full) throw new Refusal(`A full load for ${mount.fitting.name} is ${full}.`);
      changeMount(file, vehicle, mountId, { spent: full - left });
      return done(`Count ${vehicle.name}’s ${mount.fitting.name} rounds`, null, `${id}:${mountId}:rounds`);
    },
  }),

  'vehicles/setLost': command({
    summary: 'Marks a weapon or system as knocked out, or as mended.',
    input: z.strictObject({ id, mountId: id, lost: z.boolean() }),
    run(file, { id, mountId, lost }) {
      const vehicle = vehicles.get(file, id);
      const { fitting } = mountOf(file, vehicle, mountId);
      saveState(file, id, {
        mounts: vehicle.mounts.map((mount) => (mount.id === mountId ? { ...mount, lost } : mount)),
      });
      return logged(file, id, `${lost ? 'Knock out' : 'Mend'} ${vehicle.name}’s ${fitting.name}`);
    },
  }),

  'vehicles/setDamage': command({
    summary: 'Sets how far a vehicle is along one of its damage tracks, or moves it a step from there.',
    input: z.strictObject({ id, track: key, steps: z.union([z.int().min(0), z.enum(['less', 'more'])]) }),
    run(file, { id, track, steps: to }) {
      const vehicle = vehicles.get(file, id);
      const most =
        vehicleRulesOf(file)
          .tracks(machineFor(file, vehicle))
          .find((each) => each.id === track)?.most ?? 0;
      const moved = (vehicle.damage[track] ?? 0) + (to === 'more' ? 1 : -1);
      const steps = typeof to === 'number' ? to : clamp(moved, 0, most);
      const label = `${vehicle.name}: ${setDamage(file, vehicle, track, steps)} ${steps}`;
      if (!vehicle.destroyed && vehicles.get(file, id).destroyed)
        return logged(file, id, `${vehicle.name} is destroyed`);
      return done(label);
    },
  }),

  'vehicles/hit': command({
    summary: 'Applies one of the game’s kinds of hit, rolling any dice that it calls for.',
    input: z.strictObject({ id, hit: key }),
    run(file, input) {
      const vehicle = vehicles.get(file, input.id);
      const hit = vehicleRulesOf(file).hits?.find(({ id }) => id === input.hit);
      if (!hit) throw new Refusal(`This game’s vehicles take no hit called "${input.hit}".`);
      const { machine, text } = withDice(file, (random) => hit.apply(machineFor(file, vehicle), random));
      saveState(file, vehicle.id, machine);
      return logged(file, vehicle.id, `${vehicle.name}: ${text}`);
    },
  }),

  'vehicles/destroy': command({
    summary: 'Marks a vehicle as destroyed. It stays on the books, to be repaired or replaced.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const { name } = vehicles.get(file, id);
      saveState(file, id, { destroyed: true });
      return logged(file, id, `${name} is destroyed`);
    },
  }),

  'vehicles/repair': command({
    summary: 'Mends all of a vehicle’s damage.',
    input: z.strictObject({ id }),
    run: (file, { id }) => logged(file, id, `Repair ${repair(file, id).name}`),
  }),

  'vehicles/resupply': command({
    summary: 'Fills a vehicle’s weapons.',
    input: z.strictObject({ id }),
    run: (file, { id }) => logged(file, id, `Rearm ${resupply(file, id).name}`),
  }),

  'vehicles/replace': command({
    summary: 'Gives a destroyed vehicle’s pilot and crew a new one of the same build.',
    input: z.strictObject({ id, name: name.optional() }),
    run(file, { id, name }) {
      const wreck = vehicles.get(file, id);
      return done(`Replace ${wreck.name}`, { id: replaceVehicle(file, wreck, name).id });
    },
  }),
};
