import { z } from 'zod';
import { id } from '#shared/fields.ts';
import { timelineEventSchema } from '#shared/timeline.ts';
import { deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { plannedOrCurrent } from '../sessions/sessions.ts';
import { timelineWithFates } from './fates.ts';
import { addEvent, moveEvent, timelineEvents } from './timeline.ts';

const editable = timelineEventSchema.pick({ name: true, worldDate: true, body: true, shared: true });

export const timelineHandlers = {
  'timeline/list': query({
    summary: 'Lists the sessions and the world’s events, earliest first.',
    input: z.strictObject({}),
    run: timelineWithFates,
  }),

  'timeline/add': command({
    summary: 'Adds an event after a session: by default the current one, and with null before the first.',
    input: z.strictObject({
      ...editable.partial().shape,
      name: editable.shape.name,
      sessionId: id.nullable().optional(),
    }),
    run(file, { name, worldDate = '', body = '', shared = false, sessionId }) {
      const event = addEvent(file, {
        name,
        worldDate,
        body,
        shared,
        sessionId: plannedOrCurrent(file, sessionId),
      });
      return done(`Add ${name} to the timeline`, event);
    },
  }),

  'timeline/move': command({
    summary: 'Moves an event one place earlier or later.',
    input: z.strictObject({ id, direction: z.enum(['earlier', 'later']) }),
    run(file, { id, direction }) {
      const { name } = timelineEvents.get(file, id);
      moveEvent(file, id, direction === 'earlier' ? -1 : 1);
      return done(`Move ${name} ${direction}`);
    },
  }),

  'timeline/edit': editCommand(timelineEvents, editable, ({ name }) => name),
  'timeline/delete': deleteCommand(timelineEvents, ({ name }) => name),
};
