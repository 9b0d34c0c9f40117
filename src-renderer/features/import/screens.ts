import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'import', rail: { label: 'Import', order: 95 }, list: () => import('./ImportScreen.svelte') },
];
