import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'overview',
    rail: { label: 'Overview', group: 'story', order: 1, key: 'O' },
    list: () => import('./OverviewScreen.svelte'),
  },
];
