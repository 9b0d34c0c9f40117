import { createContext } from 'svelte';
import type { ResultOf } from '#main/api/table.ts';
import type { Currency } from '#shared/currency.ts';

export interface OpenCampaign {
  /** Its name, game, currencies, condition tracks and house rules. Always fresh. */
  readonly about: ResultOf<'campaign/get'>;
  /** The currencies that can be awarded, which a debt cannot. */
  readonly awardable: Currency[];
  currencyById: (id: string) => Currency;
}

/** `campaign()` gives any component, while it is being set up, the campaign that it is inside. */
export const [campaign, provideCampaign] = createContext<OpenCampaign>();
