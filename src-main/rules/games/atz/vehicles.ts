import { ratingOf } from '../../vehicles/machine.ts';
import { plainVehicles } from '../../vehicles/plain.ts';
import type { VehicleRules } from '../../vehicles/vehicle-rules.ts';

const plain = plainVehicles([
  { id: 'seats', name: 'Seats', kind: 'number' },
  { id: 'outside', name: 'Places outside', kind: 'number' },
  { id: 'move', name: 'Move', kind: 'number', unit: '″' },
]);

export const atzVehicles: VehicleRules = {
  ...plain,
  posts(machine) {
    const places = ratingOf(machine, 'outside');
    return [
      ...plain.posts(machine),
      ...(places > 0 ? [{ id: 'outside', name: 'Holding on outside', places, templateId: null }] : []),
    ];
  },
};
