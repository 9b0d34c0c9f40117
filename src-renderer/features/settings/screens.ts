import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'settings',
    rail: { label: 'Settings', order: 120 },
    list: () => import('./SettingsScreen.svelte'),
  },
];
