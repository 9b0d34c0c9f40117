import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'import',
    rail: { label: 'Import', group: 'more', order: 2 },
    list: () => import('./ImportScreen.svelte'),
  },
];
