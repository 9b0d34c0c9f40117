import { z } from 'zod';
import { supportSchema } from '#shared/content/supports.ts';
import { id, key, name } from '#shared/fields.ts';
import { command, done, query } from '../endpoint.ts';
import { newEntryId, saveEntry } from '../homebrew/homebrew.ts';
import { refuseNamesakes } from '../homebrew/namesakes.ts';
import { newBelonging } from '../missions/belonging.ts';
import { missions } from '../missions/missions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';

const { summary, uses, useName, delay, lasts, withdrawn } = supportSchema.shape;
const editable = z
  .strictObject({
    name,
    summary: summary.unwrap(),
    uses: uses.unwrap(),
    useName: useName.unwrap(),
    delay: delay.unwrap(),
    lasts: lasts.unwrap(),
    withdrawn: withdrawn.unwrap(),
  })
  .partial();

export const offerHandlers = {
  'support/options': query({
    summary: 'Lists the supports on offer, and the missions that a request can belong to.',
    input: z.strictObject({ sessionId: id.optional() }),
    run: (file, { sessionId }) => ({
      supports: [...rulesOf(file).content.supports.values()],
      missions: missions.all(file).map(({ id, name, state }) => ({ id, name, state })),
      /** Where a new request goes, made now or in that session. */
      currentMissionId: newBelonging(file, { sessionId }).missionId,
    }),
  }),

  'support/define': command({
    summary: 'Adds a support of the GM’s own.',
    input: editable.extend({ name }),
    run(file, fields) {
      const support = supportSchema.parse({ ...fields, id: newEntryId(file) });
      refuseNamesakes(file, 'supports', [support]);
      saveEntry(file, 'supports', support);
      return done(`Offer ${support.name} as a support`, { id: support.id });
    },
  }),

  'support/redefine': command({
    summary: 'Changes or withdraws a support. Requests already granted keep their uses.',
    input: z.strictObject({ supportId: key, changes: editable }),
    run(file, { supportId, changes }) {
      const support = supportSchema.parse({ ...entryOf(file, 'supports', supportId), ...changes });
      refuseNamesakes(file, 'supports', [support]);
      saveEntry(file, 'supports', support);
      return done(`${changes.withdrawn ? 'Withdraw' : 'Change'} ${support.name}`);
    },
  }),
};
