import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'vehicles',
    rail: { label: 'Vehicles', group: 'party', order: 2, key: 'V', count: () => live('vehicles/count') },
    list: () => import('./VehiclesScreen.svelte'),
    record: () => import('./VehicleScreen.svelte'),
  },
];
