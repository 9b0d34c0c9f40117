import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'history', rail: { label: 'History', order: 100 }, list: () => import('./HistoryScreen.svelte') },
];
