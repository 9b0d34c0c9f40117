import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'characters',
    rail: { label: 'Characters', order: 20, count: () => live('characters/count') },
    list: () => import('./CharactersScreen.svelte'),
    record: () => import('./CharacterScreen.svelte'),
  },
];
