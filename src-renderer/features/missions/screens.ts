import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'missions',
    rail: { label: 'Missions', order: 15 },
    list: () => import('./MissionsScreen.svelte'),
    record: () => import('./MissionScreen.svelte'),
  },
];
