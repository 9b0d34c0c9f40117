import type { CampaignFile } from '#main/store/campaign-file.ts';
import { moveShares } from '../awards/shares.ts';
import { settleRefills } from '../missions/refills.ts';
import { followEstates } from '../replacements/following.ts';
import { type Company, companyOf } from './company.ts';
import { admitNewcomers, seatArrivals } from './joining.ts';

function followCompany(file: CampaignFile, before: Company, reason: string): string[] {
  admitNewcomers(file, before);
  if (companyOf(file) === before) return [];
  seatArrivals(file, before);
  return moveShares(file, before, reason);
}

/**
 * What follows from any change to the books: seats, shares of awards, the refills at missions' ends, and what
 * successors took over. Every step ends with it, so no command has to think of it. Returns sentences on what moved.
 */
export function followUp(file: CampaignFile, before: Company, reason: string): string[] {
  return [...followCompany(file, before, reason), ...settleRefills(file, reason), ...followEstates(file)];
}

/** Runs `work`, and follows it up at once, for a command that goes on from there or reports the result. */
export function following<Value>(file: CampaignFile, reason: string, work: () => Value): Value {
  const before = companyOf(file);
  const value = work();
  followUp(file, before, reason);
  return value;
}
