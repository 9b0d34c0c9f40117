import { z } from 'zod';
import { STATUS } from '#shared/characters.ts';
import { dayOf, id, name, type Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Report } from '#shared/report.ts';
import { amendmentSchema, retconSchema } from '#shared/retcons.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { givenIn, rowsOfSession } from '../awards/given.ts';
import { advances, characters } from '../characters/characters.ts';
import { conditionChanges } from '../characters/conditions.ts';
import { command, done, query } from '../endpoint.ts';
import { standingPurchase } from '../equipment/trade.ts';
import { ledger } from '../ledger/ledger.ts';
import { endings } from '../missions/endings.ts';
import { mendsNothing } from '../missions/healing.ts';
import { REHEARSAL } from '../overrides/overrides.ts';
import { successorOf } from '../replacements/replacements.ts';
import { COUNTS_IN, sessions } from '../sessions/sessions.ts';
import { previewOf, reporting } from '../standings/report.ts';
import { partsOf } from '../vehicles/parts.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { amendSession } from './amendments.ts';
import { damageIn } from './damage.ts';
import { levelName, newOverdrafts } from './dependents.ts';

const retcons = table('retcons', 'retcon', retconSchema);

const retconInput = z.strictObject({ sessionId: id, change: amendmentSchema });

function retcon(
  file: CampaignFile,
  { sessionId, change, reason = REHEARSAL }: z.infer<typeof retconInput> & { reason?: string },
): Report & { summary: string } {
  const session = sessions.get(file, sessionId);
  if (session.state === 'planned') throw new Refusal(`Session ${session.number} has not been played yet.`);
  const latestRow = ledger.where(file, '1 ORDER BY id DESC LIMIT 1')[0]?.id ?? 0;
  const report = reporting(file, reason, () => amendSession(file, session, change, reason));
  const [summary = '', ...notes] = report.notes;
  retcons.insert(file, { sessionId, date: dayOf(new Date()), reason, summary });
  return {
    summary,
    effects: report.effects,
    notes: [...notes, ...newOverdrafts(file, session, latestRow)],
    warnings: report.warnings,
  };
}

export const retconHandlers = {
  'retcons/get': query({
    summary: 'Gives everything in a session that can be amended, and the amendments made so far.',
    input: z.strictObject({ sessionId: id }),
    run(file, { sessionId }) {
      const ofSession = [`${COUNTS_IN} ORDER BY id`, sessions.get(file, sessionId).id] as const;
      const who = (characterId: Id): string => characters.find(file, characterId)?.name ?? '';
      const rows = rowsOfSession(file, sessionId);
      const refilled = endings
        .where(file, ...ofSession)
        .flatMap(({ refills }) => refills.map(({ ledgerId }) => ledgerId));
      return {
        ...givenIn(file, sessionId),
        advances: advances
          .where(file, ...ofSession)
          .filter(({ refunded }) => !refunded)
          .map(({ id, characterId, label }) => ({ id, holder: who(characterId), label })),
        purchases: rows.filter((row) => standingPurchase(file, row.id)),
        spending: rows.filter(
          ({ id, kind, holderId }) =>
            !refilled.includes(id) &&
            ['spend', 'sale', 'adjustment'].includes(kind) &&
            (holderId === PARTY || who(holderId)),
        ),
        refills: rows.filter(({ id }) => refilled.includes(id)),
        conditions: conditionChanges
          .where(file, ...ofSession)
          .filter((change) => !mendsNothing(file, change))
          .map((change) => ({
            id: change.id,
            holder: who(change.characterId),
            label: levelName(file, change),
            successor: (change.track === STATUS && successorOf(file, change.characterId)?.name) || null,
          })),
        damage: damageIn(file, sessionId),
        made: retcons.where(file, ...ofSession),
      };
    },
  }),

  'retcons/parts': query({
    summary: 'Lists what can be damaged on a vehicle.',
    input: z.strictObject({ vehicleId: id }),
    run: (file, { vehicleId }) => partsOf(file, vehicles.get(file, vehicleId)),
  }),

  'retcons/preview': previewOf('amending a past session', retconInput, retcon),

  'retcons/apply': command({
    summary: 'Amends a past session, with a reason. Later work is kept.',
    input: retconInput.extend({ reason: name }),
    run(file, input) {
      const report = retcon(file, input);
      return done(
        `Amend session ${sessions.get(file, input.sessionId).number}: ${report.summary.slice(0, 120)}`,
        report,
      );
    },
  }),
};
