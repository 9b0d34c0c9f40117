import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'timeline',
    rail: { label: 'Timeline', group: 'story', order: 4, key: 'I' },
    list: () => import('./TimelineScreen.svelte'),
  },
];
