import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'odds', rail: { label: 'Odds', order: 85 }, list: () => import('./OddsScreen.svelte') },
];
