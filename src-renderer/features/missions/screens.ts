import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'missions',
    rail: { label: 'Missions', group: 'story', order: 3, key: 'M' },
    list: () => import('./MissionsScreen.svelte'),
    record: () => import('./MissionScreen.svelte'),
  },
];
