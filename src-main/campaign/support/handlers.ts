import { z } from 'zod';
import { quantity } from '#shared/equipment.ts';
import { id, key, line, name, override } from '#shared/fields.ts';
import { requestState, turn, type SupportRequest } from '#shared/support.ts';
import { countQuery, editCommand } from '../editing.ts';
import { restorable } from '../deleted/restorable.ts';
import { command, done, query } from '../endpoint.ts';
import { enforce } from '../overrides/overrides.ts';
import { secondCallProblem, useSupport } from './calls.ts';
import { requestCounts, requestLines } from './listing.ts';
import { missionSupportHandlers } from './mission-handlers.ts';
import { moveRequest } from './moving.ts';
import { offerHandlers } from './offer-handlers.ts';
import { askerIdOf, askerName, supportRequests } from './requests.ts';
import { cancelCall, deleteRequest, reopenRequest, restoreRequest } from './taking-back.ts';
import { expireRequest, grantRequest, refuseRequest, requestSupport } from './workflow.ts';

const sessionId = id.nullish();
const ruling = z.strictObject({ id, sessionId });

const nameOf = ({ what }: SupportRequest): string => `the request for ${what}`;
const editText = editCommand(supportRequests, z.object({ note: line, reason: line }), nameOf);

restorable({ rows: supportRequests, nameOf, after: restoreRequest });

export const supportHandlers = {
  ...offerHandlers,
  ...missionSupportHandlers,

  'support/list': query({
    summary: 'Lists support requests, open ones first: all of them, a mission’s or a session’s.',
    input: z.strictObject({
      missionId: id.optional(),
      sessionId: id.optional(),
      state: requestState.optional(),
      search: line.optional(),
      limit: z.int().min(1).optional(),
    }),
    run: requestLines,
  }),

  'support/counts': query({
    summary: 'Counts the requests in each state.',
    input: z.strictObject({}),
    run: requestCounts,
  }),

  'support/countPending': countQuery(supportRequests, `decision = 'pending'`),

  'support/request': command({
    summary: 'Records a request for a support, an item or anything else, and grants it at once if `grant`.',
    input: z.strictObject({
      characterId: id.nullish(),
      supportId: key.optional(),
      itemId: key.optional(),
      quantity: quantity.optional(),
      what: name.optional(),
      note: line.optional(),
      sessionId,
      missionId: id.nullish(),
      grant: z.boolean().default(false),
      override,
    }),
    run(file, asking) {
      const { id, what } = requestSupport(file, asking);
      if (asking.grant) grantRequest(file, { ...asking, id });
      return done(`${asking.grant ? 'Grant' : 'Request'} ${what}`, { id });
    },
  }),

  'support/grant': command({
    summary: 'Grants a request. A requisition issues its item; a support draws on any allowance.',
    input: ruling.extend({ override }),
    run(file, input) {
      const request = grantRequest(file, input);
      const { what, itemId, characterId } = request;
      const isOrphaned = itemId !== null && askerIdOf(file, request) !== characterId;
      const notices = isOrphaned
        ? [`${askerName(file, characterId)} has been deleted, so ${what} goes to the party’s stash.`]
        : [];
      return { ...done(`Grant ${what}`), notices };
    },
  }),

  'support/refuse': command({
    summary: 'Refuses a request, with a reason.',
    input: ruling.extend({ reason: name }),
    run: (file, input) => done(`Refuse ${refuseRequest(file, input).what}`),
  }),

  'support/use': command({
    summary: 'Spends one use of a granted request. Given the turn, it works out when the support arrives.',
    input: ruling.extend({
      characterId: id.nullish(),
      turn: turn.optional(),
      variant: key.optional(),
      target: line.optional(),
      spent: z.record(key, z.int().min(0)).optional(),
      override,
    }),
    run(file, input) {
      const call = useSupport(file, input);
      enforce(file, input.id, [secondCallProblem(file, call)], input.override);
      return done(`Call ${supportRequests.get(file, input.id).what}`, { id: call.id, turns: call.turns });
    },
  }),

  'support/cancelCall': command({
    summary: 'Strikes out a call, which gives its use and munitions back.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const { what, decision } = cancelCall(file, id);
      const notices =
        decision === 'expired'
          ? [`The use cannot be spent again, because ${what} has expired or its mission has ended.`]
          : [];
      return { ...done(`Cancel a call for ${what}`), notices };
    },
  }),

  'support/expire': command({
    summary: 'Ends a request that is waiting or granted. A requisition’s items are recalled.',
    input: ruling.extend({ reason: line.optional() }),
    showsFirst: true,
    run(file, input) {
      const { itemId, what } = expireRequest(file, input);
      return done(`${itemId === null ? 'Expire' : 'Recall'} ${what}`);
    },
  }),

  'support/reopen': command({
    summary: 'Puts a request back to pending, recalling its items and refunding the allowance.',
    input: ruling,
    showsFirst: true,
    run: (file, { id }) => done(`Reopen ${nameOf(reopenRequest(file, id))}`),
  }),

  'support/edit': command({
    summary: 'Changes a request’s note, reason or mission. Its charge and its issued items move with it.',
    input: editText.input.extend({
      changes: editText.input.shape.changes.extend({ missionId: id.nullable().optional() }),
      override,
    }),
    run(file, { changes: { missionId, ...changes }, override, ...edit }) {
      if (missionId !== undefined) moveRequest(file, edit.id, missionId, override);
      return editText.run(file, { ...edit, changes });
    },
  }),

  'support/delete': command({
    summary: 'Deletes a request and its calls, recalling its items and refunding the allowance.',
    input: z.strictObject({ id }),
    showsFirst: true,
    run: (file, { id }) => done(`Delete ${nameOf(deleteRequest(file, id))}`),
  }),
};
