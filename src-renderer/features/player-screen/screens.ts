import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'player-screen',
    rail: { label: 'Player screen', group: 'showing', order: 1, key: 'W' },
    list: () => import('./PlayerScreenDesk.svelte'),
  },
];
