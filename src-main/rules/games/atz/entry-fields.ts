import { flagField, numberField } from '#shared/homebrew.ts';
import type { EntryFields } from '../../game.ts';

export const entryFields: EntryFields = {
  features: [numberField('melee', 'Melee dice', -10, 10), numberField('move', 'Inches of movement', -10, 10)],
  templates: [flagField('zombie', 'A zombie')],
};
