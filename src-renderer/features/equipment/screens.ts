import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'equipment',
    rail: { label: 'Equipment', order: 40 },
    list: () => import('./EquipmentScreen.svelte'),
  },
];
