import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'ledger',
    rail: { label: 'Ledger', group: 'party', order: 5, key: 'L' },
    list: () => import('./LedgerScreen.svelte'),
  },
];
