import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'homebrew',
    rail: { label: 'Homebrew', group: 'more', order: 1 },
    list: () => import('./HomebrewScreen.svelte'),
  },
];
