import { z } from 'zod';
import { clockSchema } from '#shared/clocks.ts';
import { id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import { deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { scenes } from '../scenes/scenes.ts';
import { logEvent } from '../sessions/sessions.ts';
import { clocks } from './clocks.ts';

const { name, segments, filled } = clockSchema.shape;

export const clockHandlers = {
  'clocks/list': query({
    summary: 'Lists the clocks, those still running first.',
    input: z.strictObject({}),
    run: (file) => clocks.where(file, '1 ORDER BY filled >= segments, id DESC'),
  }),

  'clocks/create': command({
    summary: 'Starts a clock, on its own or in a scene.',
    input: z.strictObject({
      name,
      segments: segments.default(6),
      shared: z.boolean().default(false),
      sceneId: id.optional(),
    }),
    run(file, { sceneId, ...fields }) {
      const clock = clocks.insert(file, { ...fields, filled: 0 });
      if (sceneId)
        scenes.update(file, sceneId, { clockIds: [...scenes.get(file, sceneId).clockIds, clock.id] });
      return done(`Start the clock ${clock.name}`, clock);
    },
  }),

  'clocks/fill': command({
    summary: 'Sets how many of a clock’s segments are filled, and logs it.',
    input: z.strictObject({ id, filled }),
    run(file, { id, filled }) {
      const clock = clocks.get(file, id);
      if (filled > clock.segments)
        throw new Refusal(`${clock.name} has only ${counted(clock.segments, 'segment')}.`);
      clocks.update(file, id, { filled });
      const state = filled === clock.segments ? 'full' : `${filled} of ${clock.segments}`;
      logEvent(file, `${clock.name}: ${state}`, id);
      return done(`Set the clock ${clock.name} to ${state}`);
    },
  }),

  'clocks/edit': editCommand(
    clocks,
    clockSchema.pick({ name: true, segments: true, shared: true }),
    (clock) => `the clock ${clock.name}`,
    (file, clock) => void clocks.update(file, clock.id, { filled: Math.min(clock.filled, clock.segments) }),
  ),
  'clocks/delete': deleteCommand(clocks, (clock) => `the clock ${clock.name}`),
};
