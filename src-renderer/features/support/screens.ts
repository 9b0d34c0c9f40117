import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'support',
    rail: { label: 'Support', order: 50, count: () => live('support/countPending') },
    list: () => import('./SupportScreen.svelte'),
  },
];
