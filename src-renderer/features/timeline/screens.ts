import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'timeline', rail: { label: 'Timeline', order: 75 }, list: () => import('./TimelineScreen.svelte') },
];
