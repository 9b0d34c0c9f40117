import type { CampaignFile } from '#main/store/campaign-file.ts';
import { moveShares } from '../awards/shares.ts';
import { type Company, companyOf } from './company.ts';
import { admitNewcomers, seatArrivals } from './joining.ts';

/**
 * What follows from any change to who was where: seats, and shares of awards. Every step ends with it, so no command
 * has to think of it. Returns a sentence on the shares that moved, if any did.
 */
export function followUp(file: CampaignFile, before: Company, reason: string): string[] {
  admitNewcomers(file, before);
  if (companyOf(file) === before) return [];
  seatArrivals(file, before);
  return moveShares(file, before, reason);
}

/** Runs `work`, and follows it up at once, for a command that goes on from there or reports the result. */
export function following<Value>(file: CampaignFile, reason: string, work: () => Value): Value {
  const before = companyOf(file);
  const value = work();
  followUp(file, before, reason);
  return value;
}
