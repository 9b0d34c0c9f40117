import { POINTS } from '#shared/currency.ts';
import type { Outlay } from '#shared/ledger.ts';

export const outlays: Outlay[] = [
  {
    id: 'story-element',
    name: 'Story element',
    currency: POINTS,
    summary:
      'If the GM agrees, 1 Character Point adds something plausible to the scene. The GM may ask for more, and those present can share the cost.',
    price: null,
  },
  {
    id: 'humiliation',
    name: 'Humiliation',
    currency: 'guts',
    summary: 'Failing a roll by 18 or more may cost 1 Guts, if the GM chooses.',
    price: 1,
  },
];
