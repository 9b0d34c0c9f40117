import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { collectKit } from '../characters/kit-swap.ts';
import { missions } from '../missions/missions.ts';
import { enforce } from '../overrides/overrides.ts';
import { sessions } from '../sessions/sessions.ts';
import { effectOf, itemEvents, minus, NOTHING } from './events.ts';
import { firstHalfOf } from './gifts.ts';
import { recallItem } from './moves.ts';
import { itemLabel, possessions } from './possessions.ts';
import { changeStack, fateOf, reviseDeparture, type Cut } from './replay.ts';
import { momentOf, stackBehind } from './stack-past.ts';

function isGranted(file: CampaignFile, requestId: Id): boolean {
  const granted = `SELECT 1 FROM support_requests WHERE id = ? AND decision = 'granted' AND NOT deleted`;
  return file.get(granted, requestId) !== undefined;
}

/** Why an event cannot be struck out, or null if it can. */
export function whyUnstrikable(file: CampaignFile, { kind, requestId }: ItemEvent): string | null {
  if (kind === 'bought') return 'A purchase is taken back by refunding it.';
  if (kind === 'returned') return 'A refund cannot be struck out. Buy the item again.';
  const ruled =
    requestId !== null && (kind === 'issued' || (kind === 'recalled' && !isGranted(file, requestId)));
  return ruled ? 'That follows from a requisition. Change it under Support.' : null;
}

function takeBack(file: CampaignFile, event: ItemEvent): Cut[] {
  return changeStack(file, stackBehind(file, event), momentOf(file, event), minus(NOTHING, effectOf(event)));
}

/** Items can be followed to another holder and taken from them. Those that are gone for good take a reason. */
function allowCuts(file: CampaignFile, holderId: Id, cuts: Cut[], override: string | undefined): void {
  const gone = cuts.filter(({ kind }) => kind !== 'gave' && kind !== 'recalled');
  const problems = gone.map(
    (cut) =>
      `${itemLabel(file, cut)} can no longer be taken back, unless what ${fateOf(file, cut)} is struck out too.`,
  );
  enforce(file, holderId, problems, override);
}

/** Leaves everyone's equipment as if these items had never come. */
export function takeBackArrival(file: CampaignFile, arrival: ItemEvent, override: string | undefined): void {
  allowCuts(file, arrival.holderId, takeBack(file, arrival), override);
}

/** The session in which the rest of a stack's loan was called in, or undefined while it is still out. */
function endOfLoan(
  file: CampaignFile,
  { missionId, requestId }: Possession,
  event: ItemEvent,
): Id | null | undefined {
  const stillOut = possessions.where(file, 'missionId = ? LIMIT 1', missionId).length > 0;
  const ended = missions.find(file, missionId)?.state === 'ended' && !stillOut;
  if (!ended && (requestId === null || isGranted(file, requestId))) return undefined;
  const [last] = sessions.where(
    file,
    `missionId = ? AND state <> 'planned' AND number > ? ORDER BY number DESC LIMIT 1`,
    missionId,
    momentOf(file, event).number,
  );
  return last?.id ?? event.sessionId;
}

/** What was on loan comes back only until the loan ended. */
function strikeDeparture(file: CampaignFile, event: ItemEvent): Cut[] {
  const stack = stackBehind(file, event);
  const sessionId = event.kind === 'recalled' ? undefined : endOfLoan(file, stack, event);
  takeBack(file, event);
  const cuts = reviseDeparture(file, event, NOTHING);
  if (sessionId !== undefined && possessions.live(file, stack.id))
    recallItem(file, { id: stack.id, sessionId });
  return cuts;
}

/** Both halves of a hand-over go together, and so do a reload and its clip. */
export function strikeEvent(file: CampaignFile, chosen: ItemEvent, override: string | undefined): void {
  const problem = whyUnstrikable(file, chosen);
  if (problem) throw new Refusal(problem);
  const event = firstHalfOf(file, chosen);
  const cuts = [event, ...itemEvents.where(file, `causeId = ? AND kind = 'reloaded'`, event.id)].flatMap(
    (each) => {
      if (effectOf(each).quantity < 0) return strikeDeparture(file, each);
      itemEvents.update(file, each.id, { deleted: true });
      return takeBack(file, each);
    },
  );
  allowCuts(file, event.holderId, cuts, override);
  collectKit(file, event.holderId);
}
