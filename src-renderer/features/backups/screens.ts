import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'backups',
    rail: { label: 'Backups', group: 'more', order: 4 },
    list: () => import('./BackupsScreen.svelte'),
  },
  { path: 'newly-hidden', list: () => import('./NewlyHiddenScreen.svelte') },
];
