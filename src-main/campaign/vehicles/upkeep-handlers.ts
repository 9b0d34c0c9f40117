import { z } from 'zod';
import { id, key, name } from '#shared/fields.ts';
import { clamp } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { ammunitionOf } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { withDice } from '../dice/generator.ts';
import { command, done, type Done } from '../endpoint.ts';
import { logEvent, openSession, sessionIdOr } from '../sessions/sessions.ts';
import { mountOf } from './building.ts';
import { saveState, vehicleIn } from './damage.ts';
import { repair, replaceVehicle, resupply, setDamage, setSpent } from './upkeep.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

/** A vehicle, in the current session unless another is named. */
const target = z.strictObject({ id, sessionId: id.nullish() });

function logged(file: CampaignFile, { id, sessionId }: z.infer<typeof target>, label: string): Done<null> {
  if (sessionIdOr(file, sessionId) === openSession(file)?.id) logEvent(file, label, id);
  return done(label);
}

/** What happens to a vehicle in play, and putting it right. */
export const upkeepHandlers = {
  'vehicles/setRounds': command({
    summary: 'Sets the rounds left in a vehicle’s weapon.',
    input: target.extend({ mountId: id, left: z.int().min(0) }),
    run(file, { id, sessionId, mountId, left }) {
      const vehicle = vehicleIn(file, id, sessionId);
      const mount = mountOf(file, vehicle, mountId);
      const full = ammunitionOf(mount)?.full;
      if (full === undefined) throw new Refusal(`${mount.fitting.name} never runs out.`);
      if (left > full) throw new Refusal(`A full load for ${mount.fitting.name} is ${full}.`);
      setSpent(file, vehicle, mountId, full - left, sessionId);
      return done(`Count ${vehicle.name}’s ${mount.fitting.name} rounds`, null, `${id}:${mountId}:rounds`);
    },
  }),

  'vehicles/setLost': command({
    summary: 'Marks a weapon or system as knocked out, or as mended.',
    input: target.extend({ mountId: id, lost: z.boolean() }),
    run(file, { id, sessionId, mountId, lost }) {
      const vehicle = vehicleIn(file, id, sessionId);
      const { fitting } = mountOf(file, vehicle, mountId);
      saveState(
        file,
        id,
        {
          mounts: vehicle.mounts.map((mount) => (mount.id === mountId ? { ...mount, lost } : mount)),
        },
        sessionId,
      );
      return logged(
        file,
        { id, sessionId },
        `${lost ? 'Knock out' : 'Mend'} ${vehicle.name}’s ${fitting.name}`,
      );
    },
  }),

  'vehicles/setDamage': command({
    summary: 'Sets how far a vehicle is along one of its damage tracks, or moves it a step from there.',
    input: target.extend({ track: key, steps: z.union([z.int().min(0), z.enum(['less', 'more'])]) }),
    run(file, { id, sessionId, track, steps: to }) {
      const vehicle = vehicleIn(file, id, sessionId);
      const most =
        vehicleRulesOf(file)
          .tracks(machineFor(file, vehicle))
          .find((each) => each.id === track)?.most ?? 0;
      const moved = (vehicle.damage[track] ?? 0) + (to === 'more' ? 1 : -1);
      const steps = typeof to === 'number' ? to : clamp(moved, 0, most);
      const label = `${vehicle.name}: ${setDamage(file, vehicle, track, steps, sessionId)} ${steps}`;
      if (!vehicle.destroyed && vehicleIn(file, id, sessionId).destroyed)
        return logged(file, { id, sessionId }, `${vehicle.name} is destroyed`);
      return done(label);
    },
  }),

  'vehicles/hit': command({
    summary: 'Applies one of the game’s kinds of hit, rolling any dice that it calls for.',
    input: target.extend({ hit: key }),
    run(file, input) {
      const vehicle = vehicleIn(file, input.id, input.sessionId);
      const hit = vehicleRulesOf(file).hits?.find(({ id }) => id === input.hit);
      if (!hit) throw new Refusal(`This game’s vehicles take no hit called "${input.hit}".`);
      const { machine, text } = withDice(file, (random) => hit.apply(machineFor(file, vehicle), random));
      saveState(file, vehicle.id, machine, input.sessionId);
      return logged(file, input, `${vehicle.name}: ${text}`);
    },
  }),

  'vehicles/destroy': command({
    summary: 'Marks a vehicle as destroyed. It stays on the books, to be repaired or replaced.',
    input: target,
    run(file, { id, sessionId }) {
      const { name } = vehicleIn(file, id, sessionId);
      saveState(file, id, { destroyed: true }, sessionId);
      return logged(file, { id, sessionId }, `${name} is destroyed`);
    },
  }),

  'vehicles/repair': command({
    summary: 'Mends all of a vehicle’s damage.',
    input: target,
    run: (file, { id, sessionId }) =>
      logged(file, { id, sessionId }, `Repair ${repair(file, id, sessionId).name}`),
  }),

  'vehicles/resupply': command({
    summary: 'Fills a vehicle’s weapons.',
    input: target,
    run: (file, { id, sessionId }) =>
      logged(file, { id, sessionId }, `Rearm ${resupply(file, id, sessionId).name}`),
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
