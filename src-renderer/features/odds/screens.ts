import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'odds',
    rail: { label: 'Odds', group: 'preparing', order: 4, key: 'D' },
    list: () => import('./OddsScreen.svelte'),
  },
];
