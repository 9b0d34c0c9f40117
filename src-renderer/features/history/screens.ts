import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'history',
    rail: { label: 'History', group: 'foot', order: 1, key: 'H' },
    list: () => import('./HistoryScreen.svelte'),
  },
];
