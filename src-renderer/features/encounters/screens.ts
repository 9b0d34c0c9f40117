import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'encounters',
    rail: {
      label: 'Encounters',
      group: 'preparing',
      order: 3,
      key: 'E',
      count: () => live('encounters/count'),
    },
    list: () => import('./EncountersScreen.svelte'),
    record: () => import('./EncounterScreen.svelte'),
  },
];
