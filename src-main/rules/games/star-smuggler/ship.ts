import { plainVehicles } from '../../vehicles/plain.ts';
import type { VehicleRules } from '../../vehicles/vehicle-rules.ts';

const plain = plainVehicles([{ id: 'seats', name: 'Berths', kind: 'number' }]);

export const shipRules: VehicleRules = {
  ...plain,
  pilot: { noun: 'Captain', verb: 'commands' },
  tracks: () => [
    { id: 'vented', name: 'Vented', effect: 'Anyone without a whole suit is out.', most: 1 },
    { id: 'stasis', name: 'Stasis on', effect: 'The ship is useless until an engineer lifts it.', most: 1 },
    { id: 'cuts', name: 'Walls cut', effect: 'Each is a way through for boarders.', most: 9 },
  ],
  posts: (machine) => plain.posts(machine).map((post) => ({ ...post, name: 'Crew' })),
};
