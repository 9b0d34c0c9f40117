import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'homebrew',
    rail: { label: 'Homebrew', order: 104 },
    list: () => import('./HomebrewScreen.svelte'),
  },
];
