import type { Entry } from '#shared/content/entry.ts';
import { rulesOf } from '../ruleset.ts';
import { entryKind, type EntryKind } from './kind.ts';

/** The game's content that can be linked to and searched. */
export const entryKinds: EntryKind[] = [
  entryKind({
    kind: 'support',
    noun: 'Support',
    entries: (file) => rulesOf(file).content.supports.values(),
    route: () => '/support/offers',
    words: ({ variants, restriction }) => [
      restriction ?? '',
      ...variants.flatMap(({ name, summary }) => [name, summary]),
    ],
    isPublic: true,
  }),
  entryKind({
    kind: 'table',
    noun: 'Table',
    entries: (file) => rulesOf(file).content.tables.values(),
    route: ({ id }) => `/tables/${id}`,
    words: ({ rows, group, repeatText, modifiers }) => [
      ...rows.map(({ text }) => text),
      repeatText,
      group,
      ...modifiers.map(({ name }) => name),
    ],
    isPublic: false,
  }),
  entryKind({
    kind: 'item',
    noun: 'Item',
    entries: (file) => rulesOf(file).content.items.values(),
    route: ({ id }) => `/equipment?item=${id}`,
    words: ({ category }) => [category],
    isPublic: true,
  }),
];

const HOMEBREW_NOUNS = [
  ['features', 'Feature'],
  ['templates', 'Template'],
  ['people', 'Ready-made NPC'],
  ['vehicles', 'Vehicle design'],
  ['fittings', 'Fitting'],
] as const;

/** The rest of what the GM has added to the game, which a search finds and no link reaches. */
export const unlinkedKinds: EntryKind[] = HOMEBREW_NOUNS.map(([shelf, noun]) =>
  entryKind<Entry>({
    kind: `homebrew-${shelf}`,
    noun,
    entries: (file) => [...rulesOf(file).content[shelf].values()].filter(({ homebrew }) => homebrew),
    route: () => `/homebrew/${shelf}`,
    isPublic: false,
  }),
);
