import { itemEventSchema, type ItemEvent } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionIdOr } from '../sessions/sessions.ts';

export const itemEvents = table('item_events', 'purchase or other change of equipment', itemEventSchema);

/** When and why something happened. It counts in the current session unless it names another. */
export interface Occasion {
  sessionId?: Id | null;
  note?: string;
}

export function recordEvent(
  file: CampaignFile,
  kind: ItemEvent['kind'],
  {
    holderId,
    itemId,
    quantity,
    requestId = null,
  }: Pick<ItemEvent, 'holderId' | 'itemId' | 'quantity'> & { requestId?: Id | null },
  { sessionId, note = '', ledgerId = null }: Occasion & { ledgerId?: Id | null },
): ItemEvent {
  return itemEvents.insert(file, {
    kind,
    holderId,
    itemId,
    quantity,
    sessionId: sessionIdOr(file, sessionId),
    ledgerId,
    requestId,
    note,
  });
}
