import { z } from 'zod';
import { quantity } from '#shared/equipment.ts';
import { id, key, line, override } from '#shared/fields.ts';
import { holderId, PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { holderOf } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { entryOf } from '../ruleset.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';
import { reload, resupply, spendAmmunition } from './ammunition.ts';
import { checkingLoad } from './carrying.ts';
import { catalogHandlers } from './catalog-handlers.ts';
import { itemEvents } from './events.ts';
import { eventLine, inventoryOf } from './inventory.ts';
import { moneyHandlers } from './money-handlers.ts';
import { findItem, handOver, issueItem, loseItem, recallItem, recallMissionKit } from './moves.ts';
import { itemLabel, possessions } from './possessions.ts';
import { strikeEvent } from './striking.ts';

const occasion = { sessionId: id.nullish(), note: line.optional() };
const arrival = z.strictObject({
  holderId,
  itemId: key,
  quantity: quantity.default(1),
  ...occasion,
  override,
});
const part = z.strictObject({ id, quantity: quantity.optional(), ...occasion });

export const equipmentHandlers = {
  ...catalogHandlers,
  ...moneyHandlers,

  'equipment/holders': query({
    summary:
      'Lists who can hold equipment: player characters in play, the party (0), then NPCs. `including` is listed even if out of play.',
    input: z.strictObject({ including: holderId.optional() }),
    run(file, { including }) {
      const people = file
        .all<{ id: number; name: string; kind: 'pc' | 'npc' }>(
          'SELECT id, name, kind FROM characters WHERE NOT deleted AND NOT draft ORDER BY id',
        )
        .filter(({ id }) => id === including || statusOf(file, id) === 'active');
      return [
        ...people.filter(({ kind }) => kind === 'pc'),
        { id: PARTY, name: 'The party', kind: 'party' as const },
        ...people.filter(({ kind }) => kind === 'npc'),
      ];
    },
  }),

  'equipment/get': query({
    summary: 'Gives what a character or the party (0) holds, with their money and debt.',
    input: z.strictObject({ holderId }),
    run: (file, { holderId }) => inventoryOf(file, holderId),
  }),

  'equipment/history': query({
    summary: 'Lists what has happened to a holder’s equipment, newest first.',
    input: z.strictObject({ holderId, limit: z.int().min(1).max(10_000).default(50) }),
    run: (file, { holderId, limit }) =>
      itemEvents
        .where(
          file,
          `holderId = ? AND quantity > 0
           ORDER BY ${sessionNumberOf('item_events')} DESC, coalesce(causeId, id) DESC, id DESC LIMIT ?`,
          holderId,
          limit,
        )
        .map((event) => eventLine(file, event)),
  }),

  'equipment/issued': query({
    summary: 'Lists what is out on loan for a mission, and who has it.',
    input: z.strictObject({ missionId: id }),
    run: (file, { missionId }) =>
      possessions
        .where(
          file,
          'missionId = ? AND holderId NOT IN (SELECT id FROM characters WHERE deleted) ORDER BY holderId, id',
          missionId,
        )
        .map((held) => ({
          ...held,
          label: itemLabel(file, held),
          holderName: holderOf(file, held.holderId).name,
        })),
  }),

  'equipment/add': command({
    summary: 'Gives a holder an item to keep, free of charge.',
    input: arrival,
    run: (file, input) =>
      done(`Give ${holderOf(file, input.holderId).name} ${itemLabel(file, input)}`, {
        id: findItem(file, input).id,
      }),
  }),

  'equipment/issue': command({
    summary: 'Lends a holder an item, free of charge, until it is recalled or its mission ends.',
    input: arrival.extend({ missionId: id.nullish() }),
    run: (file, input) =>
      done(`Issue ${itemLabel(file, input)} to ${holderOf(file, input.holderId).name}`, {
        id: issueItem(file, input).id,
      }),
  }),

  'equipment/recall': command({
    summary: 'Takes back an issued stack, or part of it.',
    input: part,
    run: (file, input) => done(`Recall ${itemLabel(file, recallItem(file, input))}`),
  }),

  'equipment/recallMissionKit': command({
    summary: 'Takes back everything that was issued for a mission.',
    input: z.strictObject({ missionId: id, ...occasion }),
    run(file, input) {
      if (recallMissionKit(file, input.missionId, input).length === 0)
        throw new Refusal('Nothing is on loan for that mission.');
      return done('Recall the mission’s kit');
    },
  }),

  'equipment/handOver': command({
    summary: 'Passes a stack, or part of it, to another character or to the party (0).',
    input: part.extend({ toId: holderId, override }),
    run(file, input) {
      const passed = handOver(file, input);
      return done(`Hand ${itemLabel(file, passed)} to ${holderOf(file, input.toId).name}`, { id: passed.id });
    },
  }),

  'equipment/lose': command({
    summary: 'Removes a stack, or part of it, as lost or used up.',
    input: part.extend({ how: z.enum(['lost', 'used']).default('lost') }),
    run: (file, input) =>
      done(`${input.how === 'lost' ? 'Lose' : 'Use up'} ${itemLabel(file, loseItem(file, input))}`),
  }),

  'equipment/strike': command({
    summary:
      'Strikes out a line of `equipment/history`, such as a sale, loss or loan, as if it never happened.',
    input: z.strictObject({ eventId: id, override }),
    showsFirst: true,
    run(file, { eventId, override }) {
      const event = itemEvents.get(file, eventId);
      strikeEvent(file, event, override);
      return done(`Strike out “${eventLine(file, event).text}”`);
    },
  }),

  'equipment/wear': command({
    summary: 'Puts an item on or takes it off. Only worn armour changes the sheet.',
    input: z.strictObject({ id, worn: z.boolean(), override }),
    run(file, { id, worn, override }) {
      const { holderId, itemId } = possessions.get(file, id);
      const { name, wearable } = entryOf(file, 'items', itemId);
      if (worn && (!wearable || holderId === PARTY))
        throw new Refusal(`${name} cannot be worn${wearable ? ' by the party' : ''}.`);
      checkingLoad(file, holderId, override, () => possessions.update(file, id, { worn }));
      return done(`${worn ? 'Put on' : 'Take off'} ${name}`);
    },
  }),

  'equipment/edit': editCommand(possessions, z.object({ note: line }), () => 'an item’s note'),

  'equipment/fire': command({
    summary: 'Spends rounds from a weapon.',
    input: z.strictObject({ id, rounds: quantity, ...occasion }),
    run: (file, input) => done(`Fire ${input.rounds} from ${itemLabel(file, spendAmmunition(file, input))}`),
  }),

  'equipment/reload': command({
    summary: 'Fills a weapon, using up a spare clip if `fromId` names a stack of them.',
    input: z.strictObject({ id, fromId: id.optional(), ...occasion }),
    run: (file, input) => done(`Reload ${itemLabel(file, reload(file, input))}`),
  }),

  'equipment/resupply': command({
    summary: 'Fills every weapon that a holder has.',
    input: z.strictObject({ holderId, ...occasion }),
    run(file, input) {
      const { id, name } = holderOf(file, input.holderId);
      resupply(file, id, input);
      return done(`Resupply ${name}`);
    },
  }),
};
