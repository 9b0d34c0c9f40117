import type { Id } from '#shared/fields.ts';
import { SUPPORT, type SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { amend, ledger, post } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { rulesOf } from '../ruleset.ts';
import { allowanceOf, settleAllowance } from './allowance.ts';
import { supportRequests } from './requests.ts';

/** Takes one from the allowance of a support's mission, in a game that has them. Returns a sentence to `enforce`. */
export function charge(file: CampaignFile, request: SupportRequest, sessionId: Id | null): string | null {
  if (!rulesOf(file).support?.allowance) return null;
  const mission = missions.live(file, request.missionId);
  if (!mission)
    return 'Supports come out of a mission’s allowance, and this request belongs to no mission. Choose its mission, or plan one under Missions.';
  settleAllowance(file, mission.id, sessionId);
  const spent = { currency: SUPPORT, amount: -1, kind: 'spend', reason: request.what } as const;
  const { id: ledgerId } = post(file, { ...spent, holderId: mission.id, sessionId });
  supportRequests.update(file, request.id, { ledgerId });
  return allowanceOf(file, mission).left < 0 ? `${mission.name} has no support left in its allowance.` : null;
}

export function refund(file: CampaignFile, { ledgerId }: SupportRequest, reason: string): void {
  if (ledgerId !== null) amend(file, ledger.get(file, ledgerId), { amount: 0, kind: 'refund', reason });
}
