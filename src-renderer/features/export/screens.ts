import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'export', rail: { label: 'Export', order: 106 }, list: () => import('./ExportScreen.svelte') },
];
