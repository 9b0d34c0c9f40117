import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'overview', rail: { label: 'Overview', order: 0 }, list: () => import('./OverviewScreen.svelte') },
];
