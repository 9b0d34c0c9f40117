import { z } from 'zod';
import { preference } from '#main/files/preference.ts';

const MOST_RECENT = 12;

const recentSchema = z.object({ path: z.string(), name: z.string(), game: z.string(), at: z.string() });
export type Recent = z.infer<typeof recentSchema>;

/** Newest first. */
export const recentCampaigns = preference('recent', z.array(recentSchema), []);

/** The campaign to reopen at the next start: null once the GM has closed it. */
export const lastCampaign = preference('last-campaign', z.string().nullable(), null);

export function forgetCampaign(path: string): void {
  recentCampaigns.set(recentCampaigns.get().filter((recent) => recent.path !== path));
  if (lastCampaign.get() === path) lastCampaign.set(null);
}

export function rememberCampaign(campaign: Omit<Recent, 'at'>): void {
  const others = recentCampaigns.get().filter(({ path }) => path !== campaign.path);
  recentCampaigns.set([{ ...campaign, at: new Date().toISOString() }, ...others].slice(0, MOST_RECENT));
  lastCampaign.set(campaign.path);
}
