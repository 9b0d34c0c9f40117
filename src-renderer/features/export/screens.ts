import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'export',
    rail: { label: 'Export', group: 'more', order: 3 },
    list: () => import('./ExportScreen.svelte'),
  },
];
