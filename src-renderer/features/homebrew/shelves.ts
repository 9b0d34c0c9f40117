import type { Shelf } from '#shared/homebrew.ts';

/** Each shelf's tab, and what one of its entries is called. */
export const SHELVES: Record<Shelf, { label: string; noun: string }> = {
  attributes: { label: 'Attributes', noun: 'attribute' },
  skills: { label: 'Skills', noun: 'skill' },
  features: { label: 'Traits', noun: 'trait' },
  templates: { label: 'Templates', noun: 'template' },
  people: { label: 'People', noun: 'ready-made person' },
  items: { label: 'Items', noun: 'item' },
  vehicles: { label: 'Vehicles', noun: 'vehicle design' },
  fittings: { label: 'Vehicle weapons', noun: 'weapon or system' },
  supports: { label: 'Supports', noun: 'support' },
  tables: { label: 'Tables', noun: 'table' },
};
