import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'support',
    rail: { label: 'Support', group: 'party', order: 4, key: 'U', count: () => live('support/countPending') },
    list: () => import('./SupportScreen.svelte'),
  },
];
