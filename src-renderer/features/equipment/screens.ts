import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'equipment',
    rail: { label: 'Equipment', group: 'party', order: 3, key: 'Q' },
    list: () => import('./EquipmentScreen.svelte'),
  },
];
