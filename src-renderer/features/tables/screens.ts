import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'tables',
    rail: { label: 'Tables', group: 'preparing', order: 2, key: 'T', count: () => live('tables/count') },
    list: () => import('./TablesScreen.svelte'),
  },
];
