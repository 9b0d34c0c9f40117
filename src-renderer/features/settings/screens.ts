import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'settings',
    rail: { label: 'Settings', group: 'foot', order: 2 },
    list: () => import('./SettingsScreen.svelte'),
  },
];
