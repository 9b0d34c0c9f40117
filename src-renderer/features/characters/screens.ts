import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'characters',
    rail: { label: 'Characters', group: 'party', order: 1, key: 'C', count: () => live('characters/count') },
    list: () => import('./CharactersScreen.svelte'),
    record: () => import('./CharacterScreen.svelte'),
  },
];
