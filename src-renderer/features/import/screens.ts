import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'import', rail: { label: 'Import', order: 105 }, list: () => import('./ImportScreen.svelte') },
];
