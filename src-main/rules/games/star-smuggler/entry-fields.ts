import { choicesOf } from '#shared/homebrew.ts';
import type { EntryFields } from '../../game.ts';
import { KINDS } from './roles.ts';

export const entryFields: EntryFields = {
  templates: [
    { id: 'pay', name: 'A week’s wages', kind: 'money' },
    { id: 'carries', name: 'Can carry', kind: 'ticks', choices: choicesOf(KINDS) },
  ],
};
