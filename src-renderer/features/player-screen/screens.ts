import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'player-screen',
    rail: { label: 'Player screen', order: 87 },
    list: () => import('./PlayerScreenDesk.svelte'),
  },
];
