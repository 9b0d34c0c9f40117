import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'sessions',
    rail: { label: 'Sessions', group: 'story', order: 2, key: 'S', count: () => live('sessions/count') },
    list: () => import('./SessionsScreen.svelte'),
    record: () => import('./SessionScreen.svelte'),
  },
];
