import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'backups', rail: { label: 'Backups', order: 110 }, list: () => import('./BackupsScreen.svelte') },
];
