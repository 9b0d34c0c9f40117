import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  { path: 'ledger', rail: { label: 'Ledger', order: 55 }, list: () => import('./LedgerScreen.svelte') },
];
