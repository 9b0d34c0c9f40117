import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'print', rail: { label: 'Print', order: 90 }, list: () => import('./PrintScreen.svelte') },
];
