import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'print',
    rail: { label: 'Print', group: 'showing', order: 2, key: 'P' },
    list: () => import('./PrintScreen.svelte'),
  },
];
